"""The list of who watches, which only a socket that asks for `compact` messages gets."""

import json

from tests.support.player import receive
from tests.support.processes import PATIENCE


def names_on(socket):
    return [person["name"] for person in receive(socket, "spectators")["people"]]


def test_players_hear_who_comes_to_watch_and_goes_and_older_clients_hear_nothing(live):
    ada, bob, eve = live.player(), live.player(), live.player()
    table = ada.table_for(bob, clock=None)["id"]
    with ada.socket(table, compact=True) as page, bob.socket(table) as older:
        page.send('{"t": "sync"}')
        assert names_on(page) == []
        receive(older, "hello")
        with eve.socket(table):
            assert names_on(page) == [eve.name]
        assert names_on(page) == []

        older.send('{"t": "sync"}')
        older.send('{"t": "ping"}')
        kinds = set()
        while "pong" not in kinds:
            kinds.add(json.loads(older.recv(PATIENCE))["t"])
        assert "spectators" not in kinds


def test_whoever_sits_down_no_longer_watches_and_does_again_after_getting_up(live):
    ada, bob = live.player(), live.player()
    table = ada.open_table(mode="people")["id"]
    with ada.socket(table, compact=True) as page:
        page.send('{"t": "sync"}')
        assert names_on(page) == []
        with bob.socket(table):
            assert names_on(page) == [bob.name]
            bob.post(f"tables/{table}/join")
            assert names_on(page) == []
            bob.post(f"tables/{table}/leave")
            assert names_on(page) == [bob.name]
