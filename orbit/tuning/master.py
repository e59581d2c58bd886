"""Tunes the master's nets by self-play: `python -m orbit.tuning.master --help`."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import Final

import numpy as np

from lobby.contract import Options, training
from lobby.contract.training import Weights
from orbit import rules
from orbit.master.core import layout
from orbit.master.core.layout import Array
from orbit.master.core.learning import self_play
from orbit.master.encoding import encode
from orbit.master.mind import EFFORTS, SOLO_DEALS, WEIGHTS_FILE, Limits, Mind, core_mind
from orbit.rules.numbers import GOAL_VP, SOLO_TURN_LIMIT
from orbit.tuning.selfplay import plain_options, play_out, win_share

FIRST_RATE: Final = 1e-3  # Adam's step
RATE_HALVED_AFTER: Final = 25_000  # games; it keeps falling as 1 / games
LAMBDA: Final = 0.85  # for each card drawn
WHIM: Final = 0.02  # the share of random moves
AVERAGED: Final = 0.05  # the shipped weights average the learner's over this share of its games
PAR_GAMES: Final = 1000  # of each solo deal, played after each round

SELF_PLAY: Final = Limits(draws=0, sure_draws=0, margin=0, plans=2, steps=60, budget=1000).packed()
# Self-play goes through these in turn. Two seats are the commonest table, and the cheapest game.
_SEATS: Final = (2, 2, 3, 2, 2, 4, 2, 2, 5, 2, 3, 2, 4)
DEALS: Final = {
    "company": [
        plain_options(seats) | {"need_mission": index % 4 == 0}
        for index, seats in enumerate(_SEATS * 4)
    ],
    "alone": [deal for other in SOLO_DEALS[1:] for deal in (SOLO_DEALS[0], other)],
}


class OrbitTrainer:
    """See `lobby.contract.training.Trainer`. Every third game is played alone."""

    game = "orbit"
    path = WEIGHTS_FILE
    round_games = 40_000
    batch_games = 1000

    def first(self) -> Weights:
        rng = np.random.default_rng(0)
        weights = {"par": np.ones((len(SOLO_DEALS), layout.SOLO_TURNS), np.int64)}
        for name in DEALS:
            nets = rng.normal(0, 0.1, (2, layout.ROWS, layout.WIDTH))
            nets[:, layout.CHANCE_HEAD :] /= 10
            weights[name] = nets.astype(np.float32)
        return weights

    def learn(self, weights: Weights, seeds: range) -> Weights:
        games = int(weights.get("games", 0)) + len(seeds)
        rate = FIRST_RATE / (1 + games / RATE_HALVED_AFTER)
        for name, deals in DEALS.items():
            own = [seed for seed in seeds if (seed % 3 == 0) == (name == "alone")]
            mind = core_mind(weights.get(f"_{name}", weights[name]))
            mind["effort"] = SELF_PLAY
            moments = weights.setdefault(f"_{name}_moments", _first_moments())
            starts = _starts([deals[(seeds.start + n) % len(deals)] for n in range(len(own))])
            self_play(mind, starts, moments, rate, LAMBDA, WHIM, seeds.start)
            weights[f"_{name}"] = learnt = mind["weights"][0].copy()
            weights[name] += min(1, len(seeds) / (AVERAGED * games)) * (learnt - weights[name])
        return weights

    def duel(self, challenger: Weights, champion: Weights, seed: int) -> float:
        """Three games on one pile: from each of two seats, and a race of both alone."""
        new, old = (partial(Mind(each).choose, effort="glance") for each in (challenger, champion))
        pile = str(seed)
        mine, theirs = (rules.result(play_out([each], pile)).points[0] for each in (new, old))
        race = 0.5 if mine == theirs else float(mine > theirs)
        first, second = play_out([new, old], pile), play_out([old, new], pile)
        return fmean([win_share(first, 0), win_share(second, 1), race])


def measure_par(nets: Array, games: int, seed: int) -> Array:
    """For each solo deal, how many of these games took each number of turns."""
    mind, rows = core_mind(nets), []
    mind["effort"] = EFFORTS["glance"]
    for index, deal in enumerate(SOLO_DEALS):
        ends = _starts([deal] * games)
        self_play(mind, ends, _first_moments(), 0.0, 0.0, 0.0, seed + index)
        short = GOAL_VP - ends["crew"][:, 0, layout.VP]
        turns = np.where(short > 0, SOLO_TURN_LIMIT + short, ends["turns"])
        rows.append(np.bincount(turns, minlength=layout.SOLO_TURNS))
    return np.array(rows)


def _starts(deals: Sequence[Options]) -> Array:
    return np.array([encode(rules.start(deal))[0] for deal in deals], layout.STATE)


def _first_moments() -> Array:
    """The squares start high, so that the first steps are small."""
    moments = np.zeros((2, 2 * layout.ROWS * layout.WIDTH), np.float32)
    moments[1] = 0.1
    return moments


def main(arguments: Sequence[str] | None = None) -> None:
    def measure(weights: Weights) -> Weights:
        return {"par": measure_par(weights["alone"], PAR_GAMES, seed=0)}

    training.main(OrbitTrainer(), arguments, measure)


if __name__ == "__main__":
    main()
