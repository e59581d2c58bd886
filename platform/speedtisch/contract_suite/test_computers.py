import json
import pickle
from random import Random

import pytest

from lobby.contract import GameError, games
from speedtisch.contract_suite.fixtures import few
from speedtisch.contract_suite.random_play import random_game, spread

each_level = pytest.mark.parametrize(
    ("game", "level"),
    [
        pytest.param(game, level, id=f"{slug}-{level}")
        for slug, game in games().items()
        for level in game.info.levels
    ],
)


@pytest.fixture
def positions(game):
    return spread(random_game(game.info.slug, 1, players=few(game.info)).states[:-1], 3)


@each_level
def test_a_computer_moves_legally_and_alike_wherever_it_thinks(game, positions, level):
    elsewhere = pickle.loads(pickle.dumps(game))
    for state in positions:
        move = game.choose(state, level, Random(5))
        assert move in game.legal(state)
        loaded = elsewhere.load(game.dump(state), game.info.state_format)
        assert elsewhere.choose(loaded, level, Random(5)) == move


@each_level
def test_advice_is_a_legal_move_with_a_reason(game, positions, level):
    for state in positions:
        advice = game.advise(state, level, Random(5))
        assert advice.move in game.legal(state)
        assert advice.reason.strip()
        assert json.loads(json.dumps(advice.detail, allow_nan=False)).keys() == advice.detail.keys()


def test_a_review_finds_no_negative_loss_and_a_legal_better_move(game, positions):
    if not game.has_review:
        with pytest.raises(GameError, match="no review"):
            game.appraise(positions[0], game.legal(positions[0])[0], Random(5))
        return
    for state in positions:
        appraisal = game.appraise(state, game.legal(state)[-1], Random(5))
        assert appraisal.loss >= 0
        assert appraisal.better.move in game.legal(state)


def test_a_timeout_always_has_a_legal_move_and_a_known_clock(variant):
    game, played = variant
    for state in spread(played.states[:-1], 25):
        assert game.least_move(state, Random(5)) in game.legal(state)
        assert game.clock(state) in [clock.name for clock in game.info.clocks]
