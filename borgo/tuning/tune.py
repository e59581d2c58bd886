"""Tune the strong computer by self-play: `python -m borgo.tuning.tune`.

Each round plays some games, and then takes one Gauss-Newton step towards the weights whose
ratings best foretell how those games went on. What is printed goes into
`borgo/computer/weights.py`.
"""

import argparse
import math
from dataclasses import asdict, replace
from operator import mul
from typing import Final, TypeAlias

from borgo.computer import strong
from borgo.computer.weights import TUNED, Weights
from borgo.rules.state import Options
from borgo.tuning.selfplay import Lesson, lessons

Matrix: TypeAlias = list[list[float]]

NAMES: Final = tuple(asdict(TUNED))
SHARES: Final = {  # stay below 1
    *("patience", "second_turn", "borgo_detour", "road_detour", "field_exposure"),
    *("empty_handed", "held_harvest", "free_harvest"),
}
FIRST_SEED: Final = 1_000_000  # far from any seed that strength is measured on
EVERY: Final = 3  # moves that follow each other teach much the same, so most are skipped
NUDGE: Final = 0.01
MEMORY: Final = 0.85  # what a round's evidence still counts a round later
CAUTION: Final = 300.0  # keeps weights that the games say little about from drifting
LONGEST_STEP: Final = 0.3


def moved(weights: Weights, amounts: dict[str, float]) -> Weights:
    """Each named weight scaled by e to that power; for a share, its odds are."""
    values = {}
    for name, amount in amounts.items():
        value = getattr(weights, name)
        scaled = value * math.exp(amount)
        values[name] = scaled / (scaled + 1 - value) if name in SHARES else scaled
    return replace(weights, **values)


def slopes(weights: Weights, nudged: list[Weights], lesson: Lesson) -> list[float]:
    """How the rating changes with each weight, and then the terms for whose turn it is.

    Having the next or the last move is worth points, but the same after every move. Those terms
    are fitted along with the weights so that no weight has to stand in for them, and then dropped.
    """
    judge = strong.Judge(lesson.before, weights)
    rating, time, odd = judge(lesson.after), judge.prospects.time, judge.odds.left % 2
    row = [(strong.Judge(lesson.before, other)(lesson.after) - rating) / NUDGE for other in nudged]
    return row + [100.0 * term for term in (1, time, odd, odd * time)]


def solve(matrix: Matrix, right: list[float]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping."""
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for i in range(len(rows)):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


class Fit:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._evidence: dict[tuple[int, int], float] = {}

    def learn(self, batch: list[Lesson]) -> None:
        nudged = [moved(self.weights, {name: NUDGE}) for name in NAMES]
        rows = [slopes(self.weights, nudged, lesson) for lesson in batch]
        columns = list(zip(*rows, strict=True))
        matrix: Matrix = [[] for _ in columns]
        for i, a in enumerate(columns):
            for j, b in enumerate(columns):
                # The dropped terms are fitted afresh in each round.
                kept = MEMORY * self._evidence.get((i, j), 0) if max(i, j) < len(NAMES) else 0
                self._evidence[i, j] = kept + sum(map(mul, a, b))
                matrix[i].append(self._evidence[i, j] + CAUTION * (i == j))
        errors = [lesson.error for lesson in batch]
        steps = solve(matrix, [sum(map(mul, column, errors)) for column in columns])
        steps = [max(-LONGEST_STEP, min(LONGEST_STEP, step)) for step in steps]
        self.weights = moved(self.weights, dict(zip(NAMES, steps, strict=False)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune Speedborgo's strong computer by self-play.")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--games", type=int, default=20, help="in each round")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
    args = parser.parse_args()
    if min(args.rounds, args.games) < 1:
        parser.error("--rounds and --games must be 1 or more")

    fit = Fit(TUNED)
    for done in range(args.rounds):
        batch: list[Lesson] = []
        for seed in range(args.seed + done * args.games, args.seed + (done + 1) * args.games):
            options = Options(players=2, farmers=True, osteria=seed % 4 == 0)
            batch += lessons(fit.weights, options, seed)[seed % EVERY :: EVERY]
        fit.learn(batch)
        values = ", ".join(f"{name}={value:.3g}" for name, value in asdict(fit.weights).items())
        print(f"after {done + 1} rounds: {values}", flush=True)


if __name__ == "__main__":
    main()
