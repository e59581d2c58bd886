import asyncio

from lobby import process
from lobby.bus import hub


class Socket:
    session = ""

    def __init__(self, user_id, broken=False):
        self.user_id, self.broken, self.got = user_id, broken, []

    async def push(self, text):
        if self.broken:
            raise ConnectionError
        self.got.append(text)


def test_a_broken_socket_keeps_no_message_from_the_others(monkeypatch):
    monkeypatch.setattr(process, "current", process.Process())
    sockets = [Socket(n, broken=n % 2) for n in range(10)]
    for socket in sockets:
        hub.add("table", socket, 0)
    asyncio.run(hub.deliver({"group": "table", "rev": 1, "text": "news"}))
    assert [socket.got for socket in sockets] == [["news"], []] * 5
