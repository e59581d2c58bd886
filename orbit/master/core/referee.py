"""The core's rules, for tests to call."""

from lobby.contract.jit import entry
from orbit.master.core.layout import DRAWING, OVER, Array
from orbit.master.core.rules import draw, legal, play


@entry
def step(cards: Array, states: Array, move_or_card: int) -> None:
    """Plays or draws in place."""
    if states[0].phase == DRAWING:
        draw(cards[0], states[0], move_or_card)
    else:
        play(cards[0], states[0], move_or_card)


@entry
def list_moves(cards: Array, states: Array, moves: Array) -> int:
    if states[0].phase == DRAWING or states[0].phase == OVER:
        return 0
    return legal(cards[0], states[0], moves)
