import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.player import receive
from tests.support.processes import PATIENCE


def send(socket, kind, **fields):
    socket.send(json.dumps({"t": kind, **fields}))


def synced(socket):
    receive(socket, "hello")
    send(socket, "sync", after=0)
    return until(socket, lambda message: message.get("sync"))["table"]


def until(socket, condition):
    """The next `table` message that meets the condition."""
    while not condition(message := receive(socket, "table")):
        pass
    return message


def closing_code(socket):
    def read_on():
        while True:
            socket.recv(PATIENCE)

    with pytest.raises(ConnectionClosed) as closed:
        read_on()
    return closed.value.rcvd.code


def in_order(table, host, other):
    """The two players of a table as its host sees it, the one to move first."""
    return (host, other) if table["legal"] else (other, host)


def as_browser(player, origin=None):
    return {"Cookie": f"sessionid={player.session}", "Origin": origin or player.url}
