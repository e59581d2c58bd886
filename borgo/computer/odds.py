"""Counting the pile: how likely a seat is to draw what a gap needs, and how soon."""

from functools import lru_cache
from typing import NamedTuple

from borgo.rules.pile import Pile


class Wait(NamedTuple):
    chance: float  # that one of the tiles comes
    early: float  # the same, weighted by the share of the seat's moves that is then still to come


class Odds:
    """The draws that are left after the mover's turn."""

    def __init__(self, pile: Pile, mover: int, players: int, patience: float) -> None:
        self.pile = pile
        self.left = pile.bit_count()
        self.next_seat = (mover + 1) % players
        self.draws = [
            len(range((seat - self.next_seat) % players, self.left, players))
            for seat in range(players)
        ]
        self._patience = patience

    def count(self, tiles: Pile) -> int:
        return (tiles & self.pile).bit_count()

    def wait(self, seat: int, tiles: Pile) -> Wait:
        """For the seat to draw one of these tiles."""
        return _wait(self.left, self.draws[seat], self.count(tiles), self._patience)


@lru_cache(maxsize=8192)
def _wait(left: int, draws: int, wanted: int, patience: float) -> Wait:
    """Each turn of waiting counts less by `patience`, since a rival may spoil the gap meanwhile."""
    chance = early = 0.0
    missed = 1.0
    for turn in range(min(draws, left - wanted + 1)):
        hit = missed * wanted / (left - turn)
        chance += hit
        early += hit * (draws - turn - 1) / draws
        missed = (missed - hit) * patience
    return Wait(chance, early)
