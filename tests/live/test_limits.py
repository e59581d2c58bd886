"""Past a limit the refusal is clear, and the site goes on serving others."""

from contextlib import ExitStack, suppress
from socket import SO_RCVBUF, SOL_SOCKET, create_connection
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from lobby.live.meters import MOST_UNCONFIRMED, Backlog
from tests.live.helpers import closing_code, send, synced
from tests.support.player import receive
from tests.support.site import Site


@pytest.fixture(scope="module")
def strict():
    with Site(SPEEDTISCH_RATE_LIMITS="on", SPEEDTISCH_MAX_SOCKETS=3) as site:
        yield site
        assert "Traceback" not in site.news()


@pytest.fixture
def seat(strict):
    player = strict.player()
    return player, player.open_table(mode="people")["id"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{", "malformed"),
        ('{"t": "dance"}', "malformed"),
        ('{"t": "act", "do": "dance"}', "malformed"),
        ('{"t": "sync", "after": 1e99}', "malformed"),
        ("[" * 20 + "]" * 20, "too_deep"),
    ],
)
def test_a_bad_message_is_answered_and_the_socket_stays(seat, text, code):
    player, table = seat
    with player.socket(table) as socket:
        socket.send(text)
        assert receive(socket, "error")["error"] == code
        send(socket, "ping", at=5)
        assert receive(socket, "pong")["at"] == 5


def test_text_that_is_not_utf_8_ends_the_connection_and_harms_nobody(seat):
    player, table = seat
    with player.socket(table) as socket, player.socket(table) as other:
        receive(socket, "hello")
        socket.send(b'{"t": "\xff"}', text=True)
        with pytest.raises(ConnectionClosed):
            receive(socket, "error")
        assert synced(other)["id"] == table


def test_a_message_over_64_kb_closes_the_socket(seat):
    player, table = seat
    with player.socket(table) as socket:
        send(socket, "act", do="say", text="x" * 66_000)
        assert receive(socket, "error")["error"] == "too_large"
        assert closing_code(socket) == 4413


def test_a_frame_too_large_to_be_read_closes_the_socket_with_the_same_code(seat):
    player, table = seat
    with player.socket(table) as socket:
        receive(socket, "hello")
        with suppress(ConnectionClosed):
            send(socket, "act", do="say", text="x" * 2_000_000)
        assert closing_code(socket) == 4413


def test_a_flood_closes_only_its_own_socket(seat):
    player, table = seat
    with player.socket(table) as loud, player.socket(table) as calm:
        with suppress(ConnectionClosed):
            for _ in range(1000):
                send(loud, "ping")
        assert receive(loud, "error")["error"] == "too_many_messages"
        assert closing_code(loud) == 4429
        assert synced(calm)["id"] == table


def test_an_account_has_only_so_many_sockets(seat):
    player, table = seat
    with ExitStack() as stack:
        for _ in range(3):
            synced(stack.enter_context(player.socket(table)))
        one_more = stack.enter_context(player.socket(table))
        assert receive(one_more, "error")["error"] == "too_many_sockets"
        assert closing_code(one_more) == 4429


def test_a_client_that_never_confirms_is_closed_before_its_backlog_grows(live):
    player = live.player()
    table = player.open_table(mode="people")["id"]
    with player.socket(table) as socket:
        for _ in range(20):
            send(socket, "act", do="say", text="x" * 500)
        with suppress(ConnectionClosed):
            for _ in range(MOST_UNCONFIRMED // 10_000):
                send(socket, "sync")
        assert closing_code(socket) == 4000


def test_a_client_that_reads_late_gets_every_message_whole_and_in_order(live):
    """More than the network's buffers hold, so that the server must keep parts of messages."""
    player = live.player()
    table = player.open_table(mode="people")["id"]
    narrow = create_connection(("127.0.0.1", urlsplit(live.url).port))
    narrow.setsockopt(SOL_SOCKET, SO_RCVBUF, 32_768)
    with player.socket(table, sock=narrow, max_queue=1) as socket, player.socket(table) as other:
        ids = [f"{number} {'x' * 60_000}" for number in range(65)]
        for long_id in ids:
            send(socket, "act", id=long_id, do="dance")
        send(socket, "act", do="say", text="All is answered.")
        receive(other, "chat")
        assert [receive(socket, "error")["id"] for _ in ids] == ids


def test_a_client_that_confirms_may_be_sent_any_amount():
    backlog = Backlog()
    for _ in range(100):
        backlog.sent += MOST_UNCONFIRMED // 2
        assert not backlog.is_too_long
        backlog.confirm(backlog.ask())
    backlog.sent += MOST_UNCONFIRMED + 1
    backlog.confirm(backlog.ask() + 1)
    assert backlog.is_too_long


@pytest.mark.skipif(not psutil.LINUX, reason="it reads how much a process wrote, as Linux tells")
@pytest.mark.parametrize("chunked", [False, True])
def test_a_huge_request_is_refused_and_not_kept(strict, chunked):
    body = [b" " * 1024 * 1024] * 8
    server = psutil.Process(strict.webs[0].pid)
    player = strict.player()
    written = server.io_counters().write_chars
    answer = player.request("POST", "tables", content=iter(body) if chunked else b"".join(body))
    assert (answer.status_code, answer.json()["error"]) == (413, "too_large")
    assert server.io_counters().write_chars - written < 4 * 1024 * 1024
