"""Connections that go silent without closing, through a relay that swallows their traffic."""

import json
from contextlib import ExitStack
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from tests.live.helpers import in_order, send, synced, until
from tests.support.needs import on_both_set_ups
from tests.support.player import receive
from tests.support.processes import PATIENCE
from tests.support.relay import Relay

LONG_ABSENCE_MS = 300_000


class Game:
    """Two players, each on a web process of their own where there are two, and a spectator."""

    def __init__(self, site, stack, relays, cut):
        host, other = site.player(), site.player()
        table = host.table_for(other, clock=120)
        self.id, self.seq = table["id"], table["seq"]
        self.players = in_order(table, host, other)
        self.sockets = []
        for seat, player in enumerate(self.players):
            url = site.urls[-seat]
            led = replace(player, url=relays[-seat].in_front_of(url) if seat in cut else url)
            # It sends nothing by itself, and only answers pings.
            socket = led.socket(self.id, ping_interval=None, close_timeout=0.1, max_queue=None)
            self.sockets.append(stack.enter_context(socket))
            synced(self.sockets[-1])
        self.gallery = stack.enter_context(site.player().socket(self.id, max_queue=None))
        self.clock = synced(self.gallery)["clock"]

    def speak(self):
        """Returns the server's time at which all were last heard."""
        for socket in self.sockets:
            send(socket, "ping")
        return max(receive(socket, "pong")["now"] for socket in self.sockets)


@on_both_set_ups
def test_silence_is_noticed_and_costs_a_timeout_only_while_someone_is_heard(
    request, set_up, own_site
):
    site = own_site(webs=2) if set_up == "production" else request.getfixturevalue("live")
    with ExitStack() as stack:
        relays = [stack.enter_context(Relay(urlsplit(url).port)) for url in site.urls]
        all_cut, one_cut = Game(site, stack, relays, {0, 1}), Game(site, stack, relays, {0})
        site.clock.advance(60)
        with_time = Game(site, stack, relays, {0})
        site.clock.advance(61)  # No request counts any more, and the first two are in the grace.
        heard = {game: game.speak() for game in (all_cut, one_cut, with_time)}
        for relay in relays:
            relay.swallow()
        skipped = all_cut.clock["grace_ends"] - heard[all_cut] - 900
        site.clock.advance(skipped / 1000)

        assert until(one_cut.sockets[1], lambda m: m["rows"])["rows"][0]["cause"] == "timeout"

        stopped = until(all_cut.gallery, lambda m: m["table"]["stopped"] or m["rows"])["table"]
        assert stopped["seq"] == all_cut.seq
        assert stopped["stopped"]["at"] < stopped["clock"]["grace_ends"]

        noticed = until(with_time.sockets[1], lambda m: m["table"]["seats"][0]["away"])
        absent, present = noticed["table"]["seats"]
        since = absent["stand_in_from"] - LONG_ABSENCE_MS
        assert not present["away"]
        assert noticed["table"]["stopped"] is None
        assert 5000 < noticed["now"] - since < 10_000
        assert since >= heard[with_time] + skipped - 1000

        with all_cut.players[0].socket(all_cut.id) as back:
            send(back, "move", seq=all_cut.seq, move={"do": "keep"})
            assert until(back, lambda m: m["rows"])["rows"][0]["cause"] == "person"


def test_a_client_that_did_not_answer_is_away_and_is_back_with_its_next_message(live):
    host, other = live.player(), live.player()
    table = host.table_for(other, clock=30)
    first, second = in_order(table, host, other)
    with first.socket(table["id"], compact=True) as mute, second.socket(table["id"]) as rival:
        synced(mute), synced(rival)
        live.clock.advance(61)  # The timeout's roll call is what asks.
        until(rival, lambda message: message["table"]["seats"][0]["away"])
        send(mute, "alive", n=receive(mute, "beat")["n"])
        until(rival, lambda message: not message["table"]["seats"][0]["away"])


@pytest.mark.parametrize("set_up", ["production"])
def test_pages_hear_that_the_site_is_down_and_then_of_the_time_given_back(live):
    host, other = live.player(), live.player()
    table = host.table_for(other, clock=120)
    with host.socket(table["id"], compact=True) as page:

        def hear_until(condition):
            while not condition(message := json.loads(page.recv(PATIENCE))):
                if message["t"] == "beat":
                    send(page, "alive", n=message["n"])
            return message

        ends = synced(page)["clock"]["ends"]
        live.workers[0].kill()
        try:
            hear_until(lambda message: message.get("down"))
        finally:
            live.start()
        news = hear_until(lambda message: not message.get("down"))
        assert news["table"]["clock"]["ends"] > ends + 2500
        assert "down" not in hear_until(lambda message: message["t"] == "beat")
