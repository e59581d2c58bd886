from random import Random

import pytest
from django.contrib.auth.models import AnonymousUser
from django.template.loader import render_to_string

from lobby.board import frames, pages, playing
from lobby.contract import games
from lobby.errors import Invalid


@pytest.fixture(params=["borgo", "orbit"])
def game(request):
    return games()[request.param]


def first_draw(game):
    """The first state in which a draw is due."""
    step = playing.start(game, game.info.defaults)
    while game.to_move(step.state) != "chance":
        step = playing.play(game, step.state, game.legal(step.state)[0])
    return step


def test_a_draw_stays_due_until_it_is_given_or_left_to_chance(game):
    due = first_draw(game)
    assert frames.of_step(game, due)["draw_due"]
    assert frames.of_step(game, due)["to_move"] is None
    by_chance = playing.draw(game, due.state, rng=Random(1))
    given = playing.draw(game, due.state, [*by_chance.draws, "one too many"])
    assert game.dump(given.state) == game.dump(by_chance.state)
    assert frames.of_step(game, given)["to_move"] == 0


def test_each_refusal_has_its_code(game):
    due = first_draw(game).state
    ready = playing.draw(game, due, rng=Random(1)).state
    illegal = {"borgo": {**game.legal(ready)[0], "x": 9}, "orbit": {"do": "repel"}}[game.info.slug]
    attempts = {
        "bad_options": lambda: playing.start(game, {}),
        "bad_draw": lambda: playing.draw(game, due, ["nothing"]),
        "draw_due": lambda: playing.play(game, due, game.legal(ready)[0]),
        "malformed_move": lambda: playing.play(game, ready, [1]),
        "illegal_move": lambda: playing.play(game, ready, illegal),
    }
    for code, attempt in attempts.items():
        with pytest.raises(Invalid) as refusal:
            attempt()
        assert refusal.value.code == code


def test_the_frame_and_its_rules_need_no_login(game, rf, client, db):
    request = rf.get("/")
    request.user = AnonymousUser()
    context = pages.context(request, game, "lobby/board/board.js", back=("/up/", "Up again"))
    assert 'aria-label="Up again"' in render_to_string("board/frame.html", context, request)
    assert client.get(context["page_data"]["urls"]["rules"]).status_code == 200
