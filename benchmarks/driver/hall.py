"""A person who stands in a hall. It keeps to docs/page-socket.md as a hall's page does."""

import time
from typing import Self

import msgspec
from websockets.asyncio.client import ClientConnection

from benchmarks.driver.client import Listener, open_socket
from tests.support.player import Player

PARTS = ["balance", "awaiting", "own-tables", "daily", "daily-foot", "online", "friends"]


class Message(msgspec.Struct):
    t: str
    name: str = ""
    rev: int = 0
    whole: bool = False
    rows: dict[str, msgspec.Raw] = {}
    n: int = 0
    error: str = ""


_decoder = msgspec.json.Decoder(Message)


class InHall(Listener):
    """Any `error` from the server, or a gap in the hall's revisions, ends the run."""

    def __init__(self, socket: ClientConnection, game: str) -> None:
        super().__init__(socket)
        self.game = game
        self.rev = 0
        self.parts: set[str] = set()
        self.first_seen: dict[str, float] = {}  # by table

    @classmethod
    async def enter(cls, player: Player, game: str, language: str = "en") -> Self:
        """Returns once the whole page has arrived, which takes a moment: enter many at once."""
        url = f"{player.url.replace('http', 'ws', 1)}/ws/pages/"
        headers = {**player.headers, "Accept-Language": language}
        person = cls(await open_socket(url, additional_headers=headers), game)
        await person.until(lambda: person.rev and len(person.parts) == len(PARTS))
        return person

    async def hear(self, data: bytes) -> None:
        message = _decoder.decode(data)
        match message.t:
            case "hello":
                await self._send(t="follow", hall=self.game, parts=PARTS)
            case "beat":
                await self._send(t="alive", n=message.n)
            case "part":
                self.parts.add(message.name)
            case "hall" if message.whole or message.rev == self.rev + 1:
                self.rev, now = message.rev, time.time()
                for table_id in message.rows:
                    self.first_seen.setdefault(table_id, now)
            case _:
                raise RuntimeError(f"A hall did not expect {data[:200]!r}")

    async def _send(self, **message: object) -> None:
        await self.socket.send(msgspec.json.encode(message), text=True)
