"""The page socket, on a real site."""

import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from lobby.live import admission
from tests.support.player import http, play_out, receive
from tests.support.processes import PATIENCE
from tests.tables.helpers import refused

UNLIST_SILENTLY = """
from lobby.tables.models import Table
result = Table.objects.filter(pk=pk).update(listed=False)
"""
# This part's revision leaves names out, so only the hint can bring the change.
RENAME_AND_TELL = """
from lobby.bus import publish
from lobby.tables.core.change import changing
with changing(pk) as change:
    change.table.seat_of(renamed).name = "Renamed"
result = publish.to_people([reader], "tables")
"""


def address(url):
    return f"{url.replace('http', 'ws', 1)}/ws/pages/"


@contextmanager
def following(url, player=None, headers=(), **wish):
    headers = {**(player.headers if player else {}), **dict(headers)}
    with connect(address(url), proxy=None, additional_headers=headers) as socket:
        assert receive(socket, "hello")["user"] == (player and player.id)
        socket.send(json.dumps({"t": "follow", **wish}))
        yield socket


def until(socket, kind, condition):
    while not condition(message := receive(socket, kind)):
        pass
    return message


def test_a_hall_gets_its_lists_whole_and_then_only_the_rows_that_change(live):
    ada, bob = live.player(), live.player()
    old = bob.open_table(mode="people")["id"]
    with following(live.url, hall="tiny", headers={"Accept-Language": "de"}) as socket:
        first = receive(socket, "hall")
        assert (first["whole"], "Platz nehmen" in first["rows"][old]) == (True, True)
        new = ada.open_table(mode="people")["id"]
        change = until(socket, "hall", lambda message: new in message["rows"])
        assert change["lists"]["open"]["ids"][:2] == [new, old]
        assert (change["whole"], old in change["rows"]) == (False, False)
        assert change["rev"] > first["rev"]


def test_a_change_whose_hint_was_lost_arrives_all_the_same(live):
    table = live.player().open_table(mode="people")["id"]
    with following(live.url, hall="tiny") as socket:
        assert table in receive(socket, "hall")["rows"]
        live.python(UNLIST_SILENTLY, pk=table)
        until(socket, "hall", lambda message: table not in message["lists"]["open"]["ids"])


def test_a_person_hears_of_their_balance_and_their_turn_and_nobody_else_does(live):
    ada, bob = live.player(), live.player()
    with (
        following(live.url, ada, parts=["balance", "awaiting"]) as own,
        following(live.url, live.player(), parts=["awaiting"]) as other,
    ):
        until(own, "part", lambda part: ">500<" in part["html"])
        receive(other, "part")
        table = ada.table_for(bob, stake=25)
        play_out(table, bob, until=lambda now: now["to_move"] != now["you"])
        shown = {}
        while ">475<" not in shown.get("balance", "") or table["id"] not in shown.get(
            "awaiting", ""
        ):
            part = receive(own, "part")
            shown[part["name"]] = part["html"]
        other.send(json.dumps({"t": "ping"}))
        assert json.loads(other.recv(PATIENCE))["t"] in ("pong", "beat")


def test_a_tables_socket_pushes_other_tables_only_to_who_asks(live):
    ada, bob = live.player(), live.player()
    here = ada.open_table()["id"]
    with ada.socket(here) as asking, ada.socket(here) as silent:
        asking.send(json.dumps({"t": "follow", "parts": ["awaiting"]}))
        assert here not in receive(asking, "part")["html"]
        other = ada.table_for(bob)
        play_out(other, bob, until=lambda now: now["to_move"] != now["you"])
        until(asking, "part", lambda part: other["id"] in part["html"])
        silent.send(json.dumps({"t": "ping"}))
        while (kind := json.loads(silent.recv(PATIENCE))["t"]) != "pong":
            assert kind != "part"


@pytest.mark.parametrize(
    "wish",
    [{"hall": "chess"}, {"parts": ["secrets"]}, {"parts": ["daily"]}, {"parts": 3}, {"t": "sync"}],
)
def test_what_cannot_be_followed_is_refused_and_the_socket_lives_on(live, wish):
    with following(live.url, **wish) as socket:
        assert receive(socket, "error")["error"] == "malformed"
        socket.send(json.dumps({"t": "follow", "parts": ["online"]}))
        assert receive(socket, "part")["name"] == "online"


def test_a_page_socket_ends_with_its_login(live):
    ada, token = live.player(), "x" * 32
    browser = {"Cookie": f"sessionid={ada.session}; csrftoken={token}", "Origin": live.url}
    with connect(address(live.url), proxy=None, additional_headers=browser) as socket:
        assert receive(socket, "hello")["user"] == ada.id
        http.post(f"{live.url}/accounts/logout/", headers={**browser, "X-CSRFToken": token})
        with pytest.raises(ConnectionClosed) as closed:
            receive(socket, "nothing of this kind")
    assert closed.value.rcvd.code == 4401


@pytest.mark.django_db
def test_a_club_shows_its_halls_to_nobody_who_is_not_logged_in(rf, settings):
    assert admission.admit_to_pages(rf.get("/")) == (None, "")
    settings.CLUB_CODE = "olive"
    with refused("unauthorized"):
        admission.admit_to_pages(rf.get("/"))


def test_a_hint_from_a_process_with_no_sockets_reaches_a_web_process(live, set_up):
    if set_up != "production":
        pytest.skip("The embedded set-up has one process.")
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob)
    play_out(table, bob, until=lambda now: now["to_move"] != now["you"])
    with following(live.url, ada, parts=["awaiting"]) as socket:
        until(socket, "part", lambda part: bob.name in part["html"])
        live.python(RENAME_AND_TELL, pk=table["id"], renamed=bob.id, reader=ada.id)
        assert "With Renamed" in receive(socket, "part")["html"]
