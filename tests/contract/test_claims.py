"""When the games count as under way, and what the last person at a table may claim."""

import pytest

from lobby.contract import games, ranks_of
from tests.support.games import random_game


def test_equals_share_a_rank_and_a_claim_comes_first():
    assert ranks_of([5, 9, 9, 1]) == [3, 1, 1, 4]
    assert ranks_of([5, 9, 9, 1], first=3) == [4, 2, 2, 1]
    assert ranks_of([9, 9], first=1) == [2, 1]


@pytest.mark.parametrize(("osteria", "half"), [(False, 36), (True, 40)])
def test_speedborgo_is_under_way_from_half_the_tiles(osteria, half):
    for state in random_game("borgo", osteria=osteria).states:
        played = len(state.land.tiles) + len(state.discards)
        assert games()["borgo"].under_way(state) is (played >= half)


def test_speedorbit_is_under_way_once_a_seat_has_six_victory_points():
    game, states = games()["orbit"], random_game("orbit").states
    answers = {max(game.scores(state)): game.under_way(state) for state in states}
    assert answers == {vp: vp >= 6 for vp in answers}
    assert set(answers.values()) == {False, True}


def test_a_speedborgo_claim_counts_the_final_scoring_and_fifty():
    game, state = games()["borgo"], random_game("borgo").states[40]
    final = game.view(state)["final"]
    assert final != game.scores(state)
    for seat in (0, 1):
        claim = game.result_if_claimed(state, seat)
        assert (claim.ranks[seat], claim.ranks[1 - seat], claim.scores) == (1, 2, final)
        assert claim.points[seat] == final[seat] + 50


def test_a_speedorbit_claim_counts_three_for_each_victory_point_and_thirty():
    game, state = games()["orbit"], random_game("orbit").states[-20]
    for seat in (0, 1):
        claim = game.result_if_claimed(state, seat)
        assert (claim.ranks[seat], claim.ranks[1 - seat]) == (1, 2)
        assert claim.points[seat] == 3 * game.scores(state)[seat] + 30
