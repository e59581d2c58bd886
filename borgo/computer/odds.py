"""Counting the pile: how likely a seat is to draw what a gap needs, and how soon."""

from functools import lru_cache
from typing import NamedTuple

from borgo.computer.weights import Weights
from borgo.rules.pile import Pile


class Wait(NamedTuple):
    chance: float  # that one of the tiles comes
    early: float  # the same, weighted by the share of the seat's moves that is then still to come


class Odds:
    """The draws that are left after the mover's turn."""

    def __init__(self, pile: Pile, mover: int, players: int, weights: Weights) -> None:
        self.pile = pile
        self.left = pile.bit_count()
        self.next_seat = (mover + 1) % players
        self.draws = [
            len(range((seat - self.next_seat) % players, self.left, players))
            for seat in range(players)
        ]
        self._weights = weights

    def count(self, tiles: Pile) -> int:
        return (tiles & self.pile).bit_count()

    def share(self, tiles: Pile) -> float:
        return self.count(tiles) / max(self.left, 1)

    def wait(self, seat: int, tiles: Pile) -> Wait:
        """For the seat to draw one of these tiles."""
        wanted = (tiles & self.pile).bit_count()
        unspoilt = 1.0 if seat == self.next_seat else self._weights.second_turn
        return _wait(self.left, self.draws[seat], wanted, unspoilt, self._weights.patience)


@lru_cache(maxsize=8192)
def _wait(left: int, draws: int, wanted: int, unspoilt: float, patience: float) -> Wait:
    """Each turn of waiting counts less, since a rival may spoil the gap meanwhile."""
    chance = early = 0.0
    missed = unspoilt
    for turn in range(min(draws, left - wanted + 1)):
        hit = missed * wanted / (left - turn)
        chance += hit
        early += hit * (draws - turn - 1) / draws
        missed = (missed - hit) * patience
    return Wait(chance, early)
