"""Speedorbit's characters and badges."""

from orbit.ladder.badges import BADGES
from orbit.ladder.characters import CHARACTERS
from lobby.contract.ladder import Ladder

LADDER = Ladder(CHARACTERS, BADGES)
