"""One game of a round, and what it is worth to each who sat at it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

Seating: TypeAlias = tuple[int, ...]  # players in seat order: the first starts; one alone has a bye


@dataclass(frozen=True)
class Game:
    """By seat. One that is not `played` is a bye, a forfeit or aborted."""

    players: Seating
    wins: tuple[Fraction, ...]
    differences: tuple[int, ...]
    played: bool = True
    absent: tuple[int, ...] = ()  # players who forfeited a game that the others played

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def present(self) -> Seating:
        """Those who played it, in seat order."""
        return tuple(it for it in self.players if it not in self.absent) if self.played else ()


Round: TypeAlias = Sequence[Game]


def played(
    players: Seating,
    ranks: Sequence[int],
    scores: Sequence[int],
    gone: Collection[int] = (),
    absent: Collection[int] = (),
) -> Game:
    """`gone` are the seats that lost early: by resigning, leaving or running out of time.

    `absent` are the seats that forfeited. They get nothing, and all others have beaten them.
    """
    places = {
        seat: (seat in gone, 0 if seat in gone else rank)
        for seat, rank in enumerate(ranks)
        if seat not in absent
    }
    # An early end never counts in the loser's favour.
    ceiling = min((scores[seat] for seat in places if seat not in gone), default=min(scores))
    counted = {
        seat: min(scores[seat], ceiling) if seat in gone else scores[seat] for seat in places
    }
    wins, differences = [Fraction()] * len(players), [0] * len(players)
    for seat, own in places.items():
        others = [other for other in places if other != seat]
        halves = sum(2 * (own < places[it]) + (own == places[it]) for it in others)
        wins[seat] = Fraction(halves + 2 * len(absent), 2 * len(players) - 2)
        differences[seat] = counted[seat] - max(counted[it] for it in others)
    return Game(players, tuple(wins), tuple(differences), True, tuple(players[it] for it in absent))


def unplayed(players: Seating, winners: Collection[int] = ()) -> Game:
    """`winners` are players: whoever came when nobody else did."""
    wins = tuple(Fraction(player in winners) for player in players)
    return Game(players, wins, (0,) * len(players), played=False)


def bye(player: int) -> Game:
    return unplayed((player,), winners=[player])
