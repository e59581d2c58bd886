import json
from random import Random

import pytest

from lobby.contract import CHANCE, BadDraw, BadOptions, GameError, IllegalMove, MalformedMove
from lobby.records.format import parse
from lobby.records.referee import replay, verdict
from speedtisch.contract_suite.mutation import ODD_VALUES, mutated
from speedtisch.contract_suite.random_play import random_game, spread


def test_random_play_ends_with_a_result_for_every_seat(variant):
    game, played = variant
    last, players = played.states[-1], played.record["options"]["players"]
    result = game.result(last)
    assert game.legal(last) == []
    assert [len(column) for column in vars(result).values()] == [players] * len(vars(result))
    assert result.scores == game.scores(last)
    for rank, score in zip(result.ranks, result.scores, strict=True):
        assert rank == 1 + sum(other < rank for other in result.ranks)
        assert rank > sum(other > score for other in result.scores)


def test_every_legal_move_is_accepted_and_leaves_the_old_state_alone(variant):
    game, played = variant
    for state in spread(played.states[:-1], 8):
        stored, legal = game.dump(state), game.legal(state)
        assert game.to_move(state) in range(played.record["options"]["players"])
        assert len({json.dumps(move, sort_keys=True) for move in legal}) == len(legal) > 0
        for move in legal:
            assert game.dump(game.play(state, json.loads(json.dumps(move)))[0]) != stored
        assert (game.dump(state), game.legal(state)) == (stored, legal)


def test_every_other_move_is_refused(variant):
    """Moves of other positions, and damaged ones, lead only where a legal move leads.

    So a list of legal moves may leave out twins, such as the turns of a tile that look alike.
    """
    game, played = variant
    states, rng = played.states[:-1], Random(0)
    elsewhere = [move for state in spread(states, 4) for move in spread(game.legal(state), 12)]
    elsewhere += spread(played.record["moves"], 40)
    for state in [*spread(states, 8), states[-1]]:
        legal = game.legal(state)
        reachable = {game.fingerprint(game.play(state, move)[0]) for move in legal}
        assert len(reachable) > 1 or len({game.dump(game.play(state, m)[0]) for m in legal}) == 1
        damaged = [mutated(rng.choice(legal), rng) for _ in range(40)]
        for move in [*elsewhere, *_crossed(legal, elsewhere, rng), *damaged]:
            try:
                after = game.play(state, move)[0]
            except (IllegalMove, MalformedMove):
                continue
            assert game.fingerprint(after) in reachable, f"{move} is accepted, but is not legal"


def _crossed(legal, others, rng):
    """Near misses: legal moves, each with one field of another move."""
    for _ in range(80):
        move, other = rng.choice(legal), rng.choice(others)
        if shared := sorted(move.keys() & other.keys()):
            field = rng.choice(shared)
            yield {**move, field: other[field]}


def test_no_move_follows_the_end(variant):
    game, played = variant
    for move in spread(played.record["moves"], 20):
        with pytest.raises(IllegalMove):
            game.play(played.states[-1], move)


def test_what_is_no_move_is_malformed(game):
    state = random_game(game.info.slug).states[0]
    for value in ODD_VALUES:
        with pytest.raises(MalformedMove, match=r"\w"):
            game.play(state, value)


def test_a_damaged_move_raises_only_the_contracts_errors(game):
    played, rng, refused = random_game(game.info.slug), Random(0), 0
    for _ in range(1000):
        index = rng.randrange(len(played.record["moves"]))
        try:
            game.play(played.states[index], mutated(played.record["moves"][index], rng))
        except (MalformedMove, IllegalMove):
            refused += 1
    assert refused > 500


def test_every_option_is_needed_and_checked(game):
    defaults = game.info.defaults
    for name, default in defaults.items():
        with pytest.raises(BadOptions):
            game.start({other: value for other, value in defaults.items() if other != name})
        for value in ODD_VALUES:
            if type(value) is not type(default):
                with pytest.raises(BadOptions):
                    game.start({**defaults, name: value})
    for players in (0, game.info.max_players + 1):
        with pytest.raises(BadOptions):
            game.start({**defaults, "players": players})


def test_chance_draws_what_the_pile_holds_and_only_in_its_turn(variant):
    game, played = variant
    before_draws = []
    replay(parse(played.record), lambda n, state: before_draws.append(state))
    for state in spread(before_draws, 4):
        assert (game.to_move(state), game.legal(state)) == (CHANCE, [])
        for item in set(game.pile(state)):
            assert game.draw(state, item)[1], "a draw is shown"
        for item in {"", "no such thing", *played.record["draws"]} - set(game.pile(state)):
            with pytest.raises(BadDraw):
                game.draw(state, item)
        with pytest.raises(GameError):
            game.play(state, played.record["moves"][0])
    with pytest.raises(BadDraw):
        game.draw(played.states[0], ["anything", *played.record["draws"]][-1])


def test_a_stored_state_looks_the_same_and_plays_on_the_same(variant):
    game, played = variant
    for state, move in spread(list(zip(played.states, played.record["moves"], strict=False)), 12):
        loaded = game.load(game.dump(state), game.info.state_format)
        assert json.loads(game.dump(loaded)) == json.loads(game.dump(state))
        assert (game.view(loaded), game.legal(loaded)) == (game.view(state), game.legal(state))
        (one, its_events), (other, events) = game.play(loaded, move), game.play(state, move)
        assert (game.dump(one), its_events) == (game.dump(other), events)
    last = game.load(game.dump(played.states[-1]), game.info.state_format)
    assert game.result(last) == game.result(played.states[-1])


def test_a_record_replays_to_the_same_end(variant):
    game, played = variant
    record, result = parse(json.loads(json.dumps(played.record))), game.result(played.states[-1])
    assert game.dump(replay(record).last) == game.dump(played.states[-1])
    answer = json.loads(json.dumps(verdict(record)))
    assert [answer["over"], answer["ranks"], answer["points"]] == [
        True,
        result.ranks,
        result.points,
    ]


def test_a_claim_puts_its_seat_alone_at_rank_one(variant):
    game, played = variant
    players = played.record["options"]["players"]
    for state in spread(played.states, 4):
        assert game.under_way(state) in (True, False, None)
        for seat in range(players):
            claim = game.result_if_claimed(state, seat)
            assert [len(column) for column in vars(claim).values()] == [players] * len(vars(claim))
            assert [other for other, rank in enumerate(claim.ranks) if rank == 1] == [seat]
