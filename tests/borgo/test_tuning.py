import math
from dataclasses import asdict, replace
from itertools import pairwise
from random import Random

import pytest

from borgo.computer.strong import Judge
from borgo.computer.weights import TUNED
from borgo.rules.state import Options
from borgo.tuning import baseline, selfplay, tune
from borgo.tuning.games import leads
from borgo.tuning.measure import computer
from tests.borgo.boards import board
from tests.support.games import random_game


def baseline_sets(text, kind, pile=None, shrewd=False):
    move = baseline.choose(board(text, pile=pile).draw(kind).state, Random(0), shrewd)
    return None if move.figure is None else move.face.kind.areas[move.figure].type


def test_the_baseline_ties_up_a_figure_only_for_more_than_two_points():
    assert baseline_sets("B0", "U") is None
    assert baseline_sets("U0 U0", "U") == "road"


def test_the_baseline_counts_an_open_borgo_one_and_a_half_times():
    assert baseline_sets("E1", "G") == "borgo"


def test_the_baseline_sets_a_farmer_only_for_more_than_six_points():
    assert baseline_sets("E1 E3", "U") is None
    assert baseline_sets("E2 E2 E2\nE0 E0 E0", "U") == "field"


def test_late_in_the_game_the_baseline_counts_an_open_borgo_as_it_stands():
    assert baseline_sets("E1", "G", pile="G U V") is None


def test_only_the_shrewd_baseline_spends_its_figures_freely_late_in_the_game():
    assert baseline_sets("B0", "U", pile="U V") is None
    assert baseline_sets("B0", "U", pile="U V", shrewd=True) == "road"


def test_a_pile_is_played_from_both_seats_so_that_equal_players_come_out_even():
    first, second = leads(computer("easy"), computer("easy"), Options(2, True, False), seed=1)
    assert first == -second != 0


def test_a_nudge_moves_every_weight_and_keeps_shares_below_one():
    before = asdict(TUNED)
    after = asdict(tune.moved(TUNED, dict.fromkeys(before, 5.0)))
    assert all(after[name] > before[name] for name in before)
    assert all(after[name] < 1 for name in tune.SHARES)


def test_without_whims_and_with_full_hindsight_each_lesson_is_the_final_lead(monkeypatch):
    monkeypatch.setattr(selfplay, "WHIM", 0.0)
    monkeypatch.setattr(selfplay, "HINDSIGHT", 1.0)
    lessons = selfplay.lessons(TUNED, Options(2, True, False), seed=1)
    scores = lessons[-1].after.final_scores()
    for before, after, error in lessons:
        lead = scores[before.seat] - scores[1 - before.seat]
        assert Judge(before)(after) + error == pytest.approx(lead, abs=1e-3)


def test_a_round_of_fitting_moves_towards_the_weights_that_explain_the_lessons():
    truth = replace(TUNED, hand_per_move=TUNED.hand_per_move * 1.5)
    states = random_game("borgo", seed=1).states
    pairs = [(before, after._replace(pile=before.pile)) for before, after in pairwise(states[:40])]

    def errors(weights):
        return [Judge(a, truth)(b) - Judge(a, weights)(b) for a, b in pairs]

    fit = tune.Fit(TUNED)
    fit.learn([selfplay.Lesson(*pair, e) for pair, e in zip(pairs, errors(TUNED), strict=True)])
    assert fit.weights.hand_per_move > TUNED.hand_per_move
    assert math.hypot(*errors(fit.weights)) < math.hypot(*errors(TUNED))
