"""Computers against each other, and the figures that come of it."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import ceil, sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any

from lobby import deal as dealer
from lobby.contract import Game, Level, Options

Z = NormalDist().inv_cdf(0.975)  # all intervals are at 95%


@dataclass
class Entrant:
    level: Level
    wins: float = 0  # those who share first place share the win
    scores: list[int] = field(default_factory=list)
    points: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # CPU time, for each move

    def add(self, other: "Entrant") -> None:
        self.wins += other.wins
        self.scores += other.scores
        self.points += other.points
        self.seconds += other.seconds


def seating(count: int, number: int) -> list[int]:
    """Who sits where. Each game rotates the seats, and each full turn changes the neighbours."""
    turns, shift = divmod(number, count)
    orders = list(permutations(range(1, count)))
    order = [0, *orders[turns % len(orders)]]
    return order[shift:] + order[:shift]


def play(
    game: Game[Any], options: Options, entrants: Sequence[Entrant], seed: int, number: int
) -> None:
    """Plays the game of this number, and books it. Each pile is played from every seat."""
    seats = [entrants[index] for index in seating(len(entrants), number)]
    pile, shift = divmod(number, len(entrants))
    deal = hashlib.sha256(f"arena/{seed}/{pile}".encode()).digest()
    rng = dealer.random_source(deal, f"arena {shift}" if shift else "arena")
    state, drawn = game.start(options), 0
    while True:
        state, draws, _ = dealer.deal(game, state, deal, drawn)
        drawn += len(draws)
        seat = game.to_move(state)
        if not isinstance(seat, int):
            break
        began = time.process_time()
        move = game.choose(state, seats[seat].level, rng)
        seats[seat].seconds.append(time.process_time() - began)
        state, _ = game.play(state, move)

    result = game.result(state)
    for seat, entrant in enumerate(seats):
        entrant.wins += (result.ranks[seat] == 1) / result.ranks.count(1)
        entrant.scores.append(result.scores[seat])
        entrant.points.append(result.points[seat])


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's interval for a win rate. Unlike the normal one, it holds near 0 and 1."""
    middle = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * sqrt(max(0, wins * (games - wins) / games) + Z**2 / 4) / (games + Z**2)
    return max(0, middle - reach), min(1, middle + reach)


def mean_and_margin(values: Sequence[int]) -> tuple[float, float | None]:
    return fmean(values), Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else None


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank, so that it is a value that occurred."""
    return sorted(values)[ceil(share * len(values)) - 1]
