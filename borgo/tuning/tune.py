"""Tune the strong computer by self-play: `python -m borgo.tuning.tune --rounds 2000`.

The method is SPSA. Each round nudges all weights at once, each up or down by lot, and plays that
set against its mirror image on one pile from both seats. The weights then move towards the winner
by its lead. What is printed goes into `borgo/computer/weights.py`.
"""

import argparse
import math
from dataclasses import asdict
from random import Random
from typing import Final

from borgo.computer import search, strong
from borgo.computer.levels import tile_in_hand
from borgo.computer.weights import TUNED, Weights
from borgo.rules.moves import Move
from borgo.rules.state import Options, State
from borgo.tuning.games import Player, leads

FIRST_SEED: Final = 1_000_000  # far from any seed that strength is measured on
NUDGE: Final = 0.3
STEP: Final = 0.0005  # for each point of lead
SHARES: Final = {"patience", "borgo_detour", "road_detour", "field_exposure"}  # stay below 1


def player(weights: Weights) -> Player:
    def choose(state: State, rng: Random) -> Move:
        rated = search.rate(state, tile_in_hand(state), strong.Judge(state, weights))
        return search.best(rated, rng)[1]

    return choose


def moved(weights: Weights, signs: dict[str, int], amount: float) -> Weights:
    """Each weight scaled up or down; for a share, its odds are."""
    values = asdict(weights)
    for name, value in values.items():
        scaled = value * math.exp(signs[name] * amount)
        values[name] = scaled / (scaled + 1 - value) if name in SHARES else scaled
    return Weights(**values)


def one_round(weights: Weights, seed: int, step: float) -> Weights:
    rng = Random(f"signs {seed}")
    signs = {name: rng.choice((-1, 1)) for name in asdict(weights)}
    up, down = (player(moved(weights, signs, amount)) for amount in (NUDGE, -NUDGE))
    options = Options(players=2, farmers=True, osteria=seed % 4 == 0)
    return moved(weights, signs, step * sum(leads(up, down, options, seed)) / 2)


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune Speedborgo's strong computer by self-play.")
    parser.add_argument("--rounds", type=int, default=2000, help="of two games each")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first round")
    args = parser.parse_args()

    weights = TUNED
    for done in range(1, args.rounds + 1):
        weights = one_round(weights, args.seed + done, STEP * (1.25 - done / args.rounds))
        if done % 100 == 0 or done == args.rounds:
            values = ", ".join(f"{name}={value:.3g}" for name, value in asdict(weights).items())
            print(f"after {done} rounds: {values}", flush=True)


if __name__ == "__main__":
    main()
