"""Speedorbit's characters and badges."""

from lobby.contract.ladder import Ladder
from orbit.ladder.badges import BADGES
from orbit.ladder.characters import CHARACTERS

LADDER = Ladder(CHARACTERS, BADGES)
