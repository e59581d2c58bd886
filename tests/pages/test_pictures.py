"""Pictures of finished games: what they hold, and who gets them."""

import re
from datetime import timedelta
from random import Random
from xml.etree import ElementTree

import pytest
from django.urls import reverse

from lobby import clock
from lobby.contract import CHANCE, games, pictures
from lobby.tables.models import Status, Table
from tests.support.processes import ROOT
from tests.tables.helpers import people, person, running

MOST_BYTES = 25_000


def played_out(game, seed, **options):
    rng, state = Random(seed), game.start({**game.info.defaults, **options})
    while (mover := game.to_move(state)) is not None:
        if mover == CHANCE:
            state, _ = game.draw(state, rng.choice(game.pile(state)))
        else:
            state, _ = game.play(state, game.choose(state, "easy", rng))
    return state


def assert_self_contained(markup):
    root = ElementTree.fromstring(markup)
    ids = [element.get("id") for element in root.iterfind(".//*[@id]")]
    references = re.findall(r'href="([^"]*)"', markup) + re.findall(r"url\(([^)]*)\)", markup)
    assert len(ids) == len(set(ids))
    assert references
    assert set(references) <= {f"#{name}" for name in ids}
    assert not re.search("<script|<text|style", markup)
    assert len(markup) < MOST_BYTES


@pytest.mark.parametrize("seed", range(3))
def test_a_landscape_shows_every_tile_villa_and_figure(seed):
    game = games()["borgo"]
    state = played_out(game, seed, players=5, osteria=True)
    markup = game.picture(state)
    assert_self_contained(markup)
    assert markup.count("h100v100h-100z") == len(state.land.tiles)
    assert markup.count('href="#villa"') == len(state.land.villas)
    for seat, free in enumerate(state.free):
        assert markup.count(f'"#figure" fill="{pictures.SEAT_COLOURS[seat]}"') == 7 - free


@pytest.mark.parametrize("seed", range(3))
def test_a_station_shows_the_winners_crew_and_points(seed):
    game = games()["orbit"]
    state = played_out(game, seed, players=3)
    winner = state.seats[game.result(state).ranks.index(1)]
    markup = game.picture(state)
    assert_self_contained(markup)
    assert markup.count('href="#star"') == winner.vp
    assert markup.count("translate(-50 -104)") == min(len(winner.crew), 9)


@pytest.mark.parametrize("slug", ["borgo", "orbit"])
def test_a_game_that_was_resigned_at_once_has_a_picture(slug):
    game = games()[slug]
    assert_self_contained(game.picture(game.start(game.info.defaults)))


def test_pictures_have_the_sites_seat_colours():
    tokens = (ROOT / "lobby/static/site/tokens.css").read_text()
    assert tuple(re.findall(r"--seat-\d: (#\w+)", tokens)) == pictures.SEAT_COLOURS


def address(game="borgo", **columns):
    at = running(*people(2), game=game)
    Table.objects.filter(pk=at.id).update(**{"status": Status.FINISHED, "listed": True, **columns})
    return reverse("table_picture", args=[at.id])


@pytest.mark.django_db
def test_anyone_gets_a_listed_games_picture_and_may_keep_it(client):
    response = client.get(url := address())
    assert response["Content-Type"] == "image/svg+xml"
    assert "max-age=604800" in response["Cache-Control"]
    assert_self_contained(response.text)
    assert client.get(url, headers={"If-None-Match": response["ETag"]}).status_code == 304


@pytest.mark.django_db
def test_an_unlisted_game_and_a_club_site_need_a_login(client, settings):
    unlisted, listed = address(listed=False), address()
    assert client.get(unlisted).status_code == 404
    settings.CLUB_CODE = "olive"
    assert client.get(listed).status_code == 404
    client.force_login(person())
    assert client.get(unlisted).status_code == client.get(listed).status_code == 200


@pytest.mark.django_db
def test_there_is_no_picture_of_what_is_unfinished_sealed_or_unknown(client):
    client.force_login(person())
    for url in (
        address(status=Status.RUNNING),
        address(status=Status.ABORTED),
        address(sealed_until=clock.now() + timedelta(hours=1)),
        address(game="tiny"),
        reverse("table_picture", args=["nothing"]),
    ):
        response = client.get(url)
        assert response.status_code == 404
        assert "max-age=604800" not in response.get("Cache-Control", "")
