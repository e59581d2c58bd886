"""Speedorbit's rules: pure functions over an immutable state, with no clock and no randomness."""

from orbit.rules.docking import draw, jam_risk
from orbit.rules.ending import result
from orbit.rules.moves import legal, play, to_move
from orbit.rules.state import Seat, State, start
from orbit.rules.view import view

__all__ = [
    "Seat",
    "State",
    "draw",
    "jam_risk",
    "legal",
    "play",
    "result",
    "start",
    "to_move",
    "view",
]
