import json
from random import Random

import pytest

from lobby.contract import CHANCE, MASTER, games
from speedtisch.contract_suite.fixtures import few
from speedtisch.contract_suite.random_play import random_game, spread

with_a_master = [pytest.param(game, id=slug) for slug, game in games().items() if game.master]
each_master = pytest.mark.parametrize("game", with_a_master)


@pytest.fixture
def states(game):
    return random_game(game.info.slug, 1, players=max(2, few(game.info))).states


def assert_are_chances(chances):
    assert all(type(chance) is float and 0 <= chance <= 1 for chance in chances)
    assert sum(chances) == pytest.approx(1, abs=1e-3)


@each_master
def test_the_master_is_the_strongest_level_and_a_slow_one(game):
    assert [*game.info.levels][-1] == MASTER
    assert MASTER in game.info.slow_levels


@each_master
def test_chances_add_up_and_end_as_the_result(game, states):
    start = game.start(game.info.defaults)
    assert game.to_move(start) in (CHANCE, 0)
    for state in (start, *spread(states, 4)):
        assert_are_chances(game.master.chances(state, "glance"))
        assert_are_chances(game.master.chances(state, "quick"))
    ranks = game.result(states[-1]).ranks
    shares = [(rank == 1) / ranks.count(1) for rank in ranks]
    assert game.master.chances(states[-1], "glance") == pytest.approx(shares)


@each_master
def test_a_glance_weighs_every_move_and_each_has_a_reason(game, states):
    for state in spread(states[:-1], 3):
        legal, weighed = game.legal(state), game.master.weigh(state, "glance", Random(5)).moves
        assert len(weighed) == len(legal)
        assert all(any(each.move == move for each in weighed) for move in legal)
        for each in (weighed[0], weighed[-1]):
            assert_are_chances(each.chances)
            advice = game.master.explain(state, each.move)
            assert advice.move == each.move
            assert advice.reason.strip()
            assert json.dumps(advice.detail, allow_nan=False)


@each_master
def test_the_move_that_was_played_changes_nothing_about_the_others(game, states):
    for state in spread(states[:-1], 3):
        played = game.legal(state)[-1]
        asked = game.master.weigh(state, "full", Random(5), played)
        assert asked.moves == game.master.weigh(state, "full", Random(5)).moves
        assert asked.moves[0].move == game.choose(state, MASTER, Random(5))
        assert_are_chances(asked.played.chances)
