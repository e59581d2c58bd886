from pathlib import Path
from random import Random

import numpy as np
import pytest

from borgo.master.book import WEIGHTS, book_with, shipped_book
from borgo.master.core.layout import NETS, SCORES, SEAT_NET
from borgo.rules.state import Options
from borgo.tuning.master import gradient, selfplay
from borgo.tuning.master.trainer import BorgoTrainer
from lobby.contract.training import load

SHIPPED = load(WEIGHTS)
MANUAL = Path(__file__).parents[3] / "docs/speedborgo-computers.md"


def seed_for(players):
    wanted = Options(players, farmers=True, osteria=False)
    return next(seed for seed in range(999) if selfplay.options_for(Random(seed)) == wanted)


def test_the_shipped_weights_have_learnt_from_as_many_games_as_the_manual_says():
    games = int(SHIPPED["games"])
    assert games >= 20_000
    assert f"have learnt from {games:,} games" in MANUAL.read_text()


@pytest.mark.parametrize("players", [2, 4])
def test_training_sees_the_scores_and_chances_that_the_core_sees(players):
    lessons = selfplay.lessons(shipped_book(), seed_for(players))
    (batch,) = gradient.batches(lessons.notes, lessons.targets, 1)
    fit = gradient.fit(SHIPPED, batch)
    assert fit.scores == pytest.approx(lessons.seen[:, SCORES:][:, :players].ravel(), abs=1e-3)
    assert fit.chances == pytest.approx(lessons.seen[:, :players].ravel(), abs=1e-3)


def test_the_gradient_is_the_slope_of_the_scores_error(monkeypatch):
    monkeypatch.setattr(gradient, "CHANCES_WEIGHT", 0)
    lessons = selfplay.lessons(shipped_book(), seed_for(3))
    (batch,) = gradient.batches(lessons.notes, lessons.targets, 1)
    weights = {layer: SHIPPED[layer].astype(float) for layer in ("first", "second")}

    def error(layer, step):
        scores = gradient.fit(weights | {layer: weights[layer] + step}, batch).scores
        misses = (scores.reshape(-1, 3) - batch.targets[:, SCORES : SCORES + 3]) / gradient.UNIT
        return misses.var(axis=1).mean() * 3 / 2

    for layer, slopes in gradient.fit(weights, batch).gradient.items():
        for net in range(NETS):
            step = np.zeros_like(slopes)
            step[net] = slopes[net] * 1e-4
            rise = (error(layer, step) - error(layer, -step)) / 2
            assert rise == pytest.approx((step * slopes).sum(), rel=0.05)
        assert slopes[SEAT_NET].any()


def test_a_few_games_make_the_predictions_better():
    trainer = BorgoTrainer()
    lessons = selfplay.lessons(shipped_book(), seed_for(2))
    (batch,) = gradient.batches(lessons.notes, lessons.targets, 1)

    def miss(weights):
        scores = gradient.fit(weights, batch).scores.reshape(-1, 2)
        return np.abs(np.diff(scores - batch.targets[:, SCORES : SCORES + 2])).mean()

    assert miss(trainer.learn(trainer.first(), range(40))) < miss(trainer.first())


def test_a_duel_is_even_between_equals_and_the_shipped_weights_beat_untrained_ones():
    trainer = BorgoTrainer()
    assert trainer.duel(SHIPPED, SHIPPED, seed=1) == 0.5
    untrained, options = book_with(trainer.first()), Options(2, True, False)
    leads = [selfplay.duel(shipped_book(), untrained, options, seed)[1] for seed in range(5)]
    assert sum(leads) / 5 > 15
