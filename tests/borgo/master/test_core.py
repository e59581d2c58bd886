"""The compiled core against the rules, which are the referee."""

from random import Random

import pytest

from borgo.master.book import shipped_book
from borgo.master.core.layout import LEAD, SCORES
from borgo.master.engine import Engine, core_move
from borgo.rules.moves import legal_moves
from borgo.rules.turn import advance
from tests.borgo.master.games import VARIANTS, at_random, recorded, records
from tests.support.needs import needs_shared


def assert_same(engine, at, state):
    seats, tally = slice(state.options.players), at.board["tally"][0]
    assert tally["scores"][seats].tolist() == state.running_scores()
    assert tuple(tally["free"][seats]) == state.free
    assert engine.glance(at._replace(pile=0))[SCORES:][seats].tolist() == state.final_scores()


def assert_follows(steps):
    """The core's board is loaded once, so whatever a rating left behind on it would show."""
    engine = Engine(shipped_book(), steps[0][0].options.players)
    at = engine.load(steps[0][0])
    for state, move in steps:
        at = at._replace(pile=state.pile)
        count = engine.rate(at, state.drawn)
        listed = sorted(map(tuple, engine.moves[:count, :3].tolist()))
        assert listed == sorted(map(core_move, legal_moves(state)))
        if move:
            at = engine.make(at, core_move(move))
            assert_same(engine, at, advance(state, move)[0])
    assert_same(engine, engine.load(state), state)


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_it_plays_a_random_game_as_the_rules_do(options):
    assert_follows([*at_random(options, seed=VARIANTS.index(options))])


@needs_shared
def test_it_plays_the_shared_games_as_the_rules_do(sampled):
    for record in sampled(records("games.jsonl")):
        assert_follows([*recorded(record)])


@needs_shared
@pytest.mark.parametrize("name", ["cases.jsonl", "real-games.jsonl"])
def test_it_plays_the_shared_cases_as_the_rules_do(name):
    legal = [each for each in records(name) if each["moves"] and "error" not in each["expect"]]
    assert legal
    for record in legal:
        assert_follows([*recorded(record)])


@pytest.mark.parametrize("options", VARIANTS[::3], ids=str)
def test_rating_only_what_a_move_touches_is_the_same_as_rating_everything(options):
    engine, rng = Engine(shipped_book(), options.players), Random(0)
    for state, _ in at_random(options, seed=20):
        at = engine.load(state)
        count = engine.rate(at, state.drawn)
        picked = rng.sample(range(count), min(count, 15))
        rated = [(engine.move(index), engine.outlooks[index, :LEAD].copy()) for index in picked]
        for move, outlook in rated:
            assert abs(engine.glance(engine.after(at, move))[:LEAD] - outlook).max() < 1e-3
