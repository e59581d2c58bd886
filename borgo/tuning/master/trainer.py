"""Learning by TD(λ) and Adam. The weights that ship are a running mean of the learner's."""

from collections import deque
from random import Random
from typing import Final

import numpy as np

from borgo.master.book import WEIGHTS, book_with, set_weights
from borgo.master.core.layout import CHANNELS, FACTS, HIDDEN, NETS
from borgo.rules.state import Options
from borgo.tuning.master import gradient, selfplay
from lobby.contract.training import Weights

LAYERS: Final = ("first", "second")
CHUNK: Final = 100  # the games that are played with the same weights
BATCHES_A_GAME: Final = 0.25
MEMORY: Final = 5  # the chunks that are kept, to be learnt from again
REPEATS: Final = 3  # how often a batch is used, on average
RATE, RATE_HALVED = 2e-3, 10_000  # the first step size, and the games after which it is half that
MOMENTUM, SECOND_MOMENTUM = 0.9, 0.995
DECAY: Final = 0.01
MEAN_OVER: Final = 0.1  # the share of all games so far that the running mean looks back on


class BorgoTrainer:
    game = "borgo"
    path = WEIGHTS
    round_games = 20_000
    batch_games = 2_000

    def __init__(self) -> None:
        self._books = book_with(self.first()), book_with(self.first())

    def first(self) -> Weights:
        rng = np.random.default_rng(0)
        return {
            "first": rng.normal(0, 0.2, (NETS, FACTS, HIDDEN)).astype(np.float32),
            "second": rng.normal(0, 0.01, (NETS, HIDDEN, CHANNELS)).astype(np.float32),
        }

    def learn(self, weights: Weights, seeds: range) -> Weights:
        for layer in LAYERS:
            weights.setdefault(f"_{layer}", weights[layer].copy())
            weights.setdefault(f"_{layer}_mean", np.zeros_like(weights[layer]))
            weights.setdefault(f"_{layer}_square", np.full_like(weights[layer], 1e-4))
        learner = {layer: weights[f"_{layer}"] for layer in LAYERS}
        memory: deque[list[gradient.Batch]] = deque(maxlen=MEMORY)
        rng, games = Random(seeds.start), int(weights.get("games", 0))
        for start in range(0, len(seeds), CHUNK):
            chunk = seeds[start : start + CHUNK]
            games += len(chunk)
            fresh = self._play(learner, chunk)
            older = [batch for batches in memory for batch in batches]
            batches = fresh + rng.sample(older, min(len(older), (REPEATS - 1) * len(fresh)))
            rng.shuffle(batches)
            memory.append(fresh)
            rate = RATE / (1 + games / RATE_HALVED)
            for batch in batches:
                _step(weights, gradient.fit(learner, batch).gradient, rate)
            share = min(1, len(chunk) / (MEAN_OVER * games) * 2)
            for layer in LAYERS:
                weights[layer] += share * (learner[layer] - weights[layer])
        return weights

    def duel(self, challenger: Weights, champion: Weights, seed: int) -> float:
        for book, weights in zip(self._books, (challenger, champion), strict=True):
            set_weights(book, weights)
        options = Options(2, farmers=True, osteria=seed % 5 == 0)
        return selfplay.duel(*self._books, options, seed)[0]

    def _play(self, learner: Weights, seeds: range) -> list[gradient.Batch]:
        set_weights(self._books[0], learner)
        games = [selfplay.lessons(self._books[0], seed) for seed in seeds]
        notes = [each for game in games for each in game.notes]
        targets = np.concatenate([game.targets for game in games])
        return gradient.batches(notes, targets, max(1, round(len(seeds) * BATCHES_A_GAME)))


def _step(weights: Weights, slopes: Weights, rate: float) -> None:
    for layer, slope in slopes.items():
        own, mean, square = (weights[f"_{layer}{part}"] for part in ("", "_mean", "_square"))
        mean += (1 - MOMENTUM) * (slope - mean)
        square += (1 - SECOND_MOMENTUM) * (slope**2 + 1e-12 - square)
        own -= rate * (mean / np.sqrt(square) + DECAY * own)
