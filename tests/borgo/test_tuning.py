from dataclasses import asdict
from random import Random

from borgo.computer.weights import TUNED
from borgo.rules.state import Options
from borgo.tuning import baseline, tune
from borgo.tuning.games import leads
from borgo.tuning.measure import computer
from tests.borgo.boards import board


def baseline_sets(text, kind, pile=None):
    move = baseline.choose(board(text, pile=pile).draw(kind).state, Random(0))
    return None if move.figure is None else move.face.kind.areas[move.figure].type


def test_the_baseline_ties_up_a_figure_only_for_more_than_two_points():
    assert baseline_sets("B0", "U") is None
    assert baseline_sets("U0 U0", "U") == "road"


def test_the_baseline_counts_an_open_borgo_one_and_a_half_times():
    assert baseline_sets("E1", "G") == "borgo"


def test_the_baseline_sets_a_farmer_only_for_more_than_six_points():
    assert baseline_sets("E1 E3", "U") is None
    assert baseline_sets("E2 E2 E2\nE0 E0 E0", "U") == "field"


def test_a_pile_is_played_from_both_seats_so_that_equal_players_come_out_even():
    first, second = leads(computer("easy"), computer("easy"), Options(2, True, False), seed=1)
    assert first == -second != 0


def test_a_nudge_moves_every_weight_and_keeps_shares_below_one():
    before = asdict(TUNED)
    after = asdict(tune.moved(TUNED, dict.fromkeys(before, 1), 5.0))
    assert all(after[name] > before[name] for name in before)
    assert all(after[name] < 1 for name in tune.SHARES)
