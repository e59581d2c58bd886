from dataclasses import replace

import pytest

from tests.live.helpers import as_browser, closing_code, in_order, send, synced, until
from tests.support.needs import on_both_set_ups
from tests.support.player import http, receive
from tests.support.processes import wait_until

KEEP = {"do": "keep"}


@on_both_set_ups
def test_a_move_reaches_the_other_player_and_a_watcher(live):
    host, other, watcher = live.player(), live.player(), live.player()
    table = host.table_for(other)
    first, second = in_order(table, host, other)
    with (
        first.socket(table["id"]) as mover,
        second.socket(table["id"]) as rival,
        watcher.socket(table["id"]) as gallery,
    ):
        for socket in (mover, rival, gallery):
            synced(socket)
        for _twice in range(2):
            send(mover, "move", seq=table["seq"], move=KEEP, id=7)
        for socket in (rival, gallery):
            [row] = until(socket, lambda message: message["rows"])["rows"]
            assert (row["seq"], row["move"]) == (table["seq"] + 1, KEEP)
        refusal = receive(mover, "error")
        assert (refusal["id"], refusal["error"]) == (7, "stale_seq")


@on_both_set_ups
def test_a_timeout_comes_by_itself(live):
    host, other = live.player(), live.player()
    table = host.table_for(other, clock=30)
    with host.socket(table["id"]) as socket:
        synced(socket)
        live.clock.advance(45)
        assert until(socket, lambda message: message["rows"])["rows"][0]["cause"] == "timeout"


def test_a_change_whose_message_was_lost_shows_in_a_heartbeat(live):
    player = live.player()
    table = player.open_table(mode="people")
    with player.socket(table["id"]) as socket:
        rev = synced(socket)["rev"]
        live.python(
            "from lobby.tables.models import Table; Table.objects.filter(id=id).update(rev=rev)",
            id=table["id"],
            rev=rev + 50,
        )
        wait_until(lambda: receive(socket, "beat")["rev"] >= rev + 50)


def test_others_see_who_is_away_only_when_the_last_tab_has_closed(live):
    host, other = live.player(), live.player()
    table = host.open_table(mode="people")["id"]

    def other_is_away(message):
        return [seat["away"] for seat in message["table"]["seats"]] == [False, True]

    with host.socket(table) as socket:
        with other.socket(table) as tab:
            with other.socket(table) as second_tab:
                synced(second_tab)
                send(tab, "act", id=1, do="join")
                receive(tab, "ok")
            assert not synced(socket)["seats"][1]["away"]
        until(socket, other_is_away)


@on_both_set_ups
def test_a_change_of_presence_comes_without_the_view_for_those_who_ask(live):
    host, other = live.player(), live.player()
    table = host.table_for(other, clock=None)
    live.clock.advance(61)  # Their requests no longer count as being there.
    with host.socket(table["id"]) as plain, host.socket(table["id"], compact=True) as compact:
        assert synced(plain)["view"] == synced(compact)["view"] == table["view"]
        with other.socket(table["id"]) as socket:
            whole = until(plain, lambda message: not any(s["away"] for s in seats_of(message)))
            while (small := receive(compact, "presence"))["table"]["rev"] < whole["table"]["rev"]:
                pass
            assert {**small["table"], "view": table["view"]} == whole["table"]
            assert "view" not in small["table"]

            send(plain if table["legal"] else socket, "move", seq=table["seq"], move=KEEP)
            assert receive(compact, "table") == until(plain, lambda message: message["rows"])


def seats_of(message):
    return message["table"]["seats"]


def test_errors_come_in_the_readers_language(live):
    player = live.player()
    headers = {**player.headers, "Accept-Language": "de"}
    with player.socket("nothing", additional_headers=headers) as socket:
        assert "Tisch" in receive(socket, "error")["message"]
        assert closing_code(socket) == 4404


def test_readers_of_two_languages_share_the_threads(live):
    player = live.player()
    table = player.open_table()["id"]
    for language, word in [("de", "Tisch"), ("en", "table")] * 3:
        headers = {**player.headers, "Accept-Language": language}
        with player.socket(table, additional_headers=headers) as socket:
            send(socket, "move", seq=999, move={})
            assert word in receive(socket, "error")["message"]


def test_a_socket_needs_a_login(live):
    player = live.player()
    table = player.open_table()["id"]
    for headers in ({}, replace(player, token="wrong").headers):
        with player.socket(table, additional_headers=headers) as socket:
            assert closing_code(socket) == 4401


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_cookie_counts_only_from_this_site(live, origin):
    player = live.player()
    table = player.open_table()["id"]
    with player.socket(table, additional_headers=as_browser(player, origin)) as socket:
        assert closing_code(socket) == 4403


@on_both_set_ups
def test_a_socket_closes_at_logout(live):
    player = live.player()
    table = player.open_table()["id"]
    with player.socket(table, additional_headers=as_browser(player)) as socket:
        synced(socket)
        token = "a" * 32
        cookies = f"sessionid={player.session}; csrftoken={token}"
        http.post(f"{live.url}/accounts/logout/", headers={"Cookie": cookies, "X-CSRFToken": token})
        assert closing_code(socket) == 4401


@pytest.mark.parametrize("set_up", ["production"])
def test_a_ban_from_another_process_closes_the_sockets(live):
    player = live.player()
    with player.socket(player.open_table()["id"]) as socket:
        synced(socket)
        ban = """
            from lobby.accounts.models import User
            user = User.objects.get(pk=id)
            user.is_active = False
            user.save()
        """
        live.python(ban, id=player.id)
        assert closing_code(socket) == 4401
