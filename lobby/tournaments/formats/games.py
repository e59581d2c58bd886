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

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1


Round: TypeAlias = Sequence[Game]


def played(
    players: Seating, ranks: Sequence[int], scores: Sequence[int], gone: Collection[int] = ()
) -> Game:
    """`gone` are the seats that lost early: by resigning, leaving or running out of time."""
    places = [(seat in gone, 0 if seat in gone else rank) for seat, rank in enumerate(ranks)]
    wins = tuple(
        Fraction(
            sum(2 * (own < other) + (own == other) for other in places) - 1, 2 * len(places) - 2
        )
        for own in places
    )
    # An early end never counts in the loser's favour.
    ceiling = min((s for seat, s in enumerate(scores) if seat not in gone), default=min(scores))
    counted = [min(score, ceiling) if seat in gone else score for seat, score in enumerate(scores)]
    differences = tuple(
        score - max(counted[:seat] + counted[seat + 1 :]) for seat, score in enumerate(counted)
    )
    return Game(players, wins, differences)


def unplayed(players: Seating, winners: Collection[int] = ()) -> Game:
    """`winners` are players: whoever came when nobody else did."""
    wins = tuple(Fraction(player in winners) for player in players)
    return Game(players, wins, (0,) * len(players), played=False)


def bye(player: int) -> Game:
    return unplayed((player,), winners=[player])
