"""Speedborgo's characters and badges."""

from borgo.ladder.badges import BADGES
from borgo.ladder.characters import CHARACTERS
from lobby.contract.ladder import Ladder

LADDER = Ladder(CHARACTERS, BADGES)
