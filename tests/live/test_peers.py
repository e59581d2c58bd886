import json
from dataclasses import replace

import pytest

from lobby.bus import peers
from tests.support.player import receive
from tests.support.processes import wait_until


def test_a_process_is_alone_only_after_it_has_listened_and_heard_nobody():
    others = peers.Peers()
    assert not others.are_none(1000)  # as in a worker, which never listens
    others.hear(1000, is_own=True)
    assert [others.are_none(now) for now in (1004, 1005)] == [False, True]
    others.hear(1010, is_own=False)
    assert [others.are_none(now) for now in (1010, 1069, 1070)] == [False, False, True]
    others.doubt()
    assert not others.are_none(2000)
    others.hear(2000, is_own=True)
    assert [others.are_none(now) for now in (2004, 2005)] == [False, True]


@pytest.mark.parametrize("set_up", ["production"])
def test_a_lone_process_sends_no_table_through_redis_until_a_second_starts(own_site):
    site = own_site(workers=0)
    ada, bob = site.player(), site.player()
    table = ada.table_for(bob, clock=None)["id"]

    def say(socket, text):
        socket.send(json.dumps({"t": "act", "do": "say", "text": text}))
        receive(socket, "ok")

    with ada.socket(table) as first, site.redis.client() as redis, redis.pubsub() as tap:
        tap.subscribe(f"speedtisch__group__{table}")

        def stays_in_the_process():
            while tap.get_message(timeout=0.05):
                pass
            say(first, "anyone?")
            return tap.get_message(timeout=0.5) is None

        wait_until(stays_in_the_process, "the process to find that it is alone")
        with replace(bob, url=site.add_web()).socket(table) as second:
            receive(second, "hello")
            wait_until(lambda: redis.pubsub_numsub(*tap.channels)[0][1] == 3)
            say(first, "there you are")
            assert "there you are" in json.dumps(receive(second, "chat"))
