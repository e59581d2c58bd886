"""One person's socket. It keeps to docs/socket.md as a browser does."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from tests.support.player import Player, socket_url
from tests.support.processes import PATIENCE


class Seat(msgspec.Struct):
    user: int | None


class Shown(msgspec.Struct):
    game: str
    status: str
    seq: int
    rev: int
    to_move: int | None
    seats: list[Seat]
    clock: dict[str, Any] | None
    # Read only for the seat to move, to leave the server its processor. `presence` has none.
    view: msgspec.Raw = msgspec.Raw()


class Row(msgspec.Struct):
    seq: int
    cause: str


class Message(msgspec.Struct):
    t: str
    table: Shown | None = None
    rows: list[Row] = []
    more: bool = False
    rev: int = 0
    n: int = 0
    error: str = ""


_decoder = msgspec.json.Decoder(Message)


async def open_socket(url: str, **options: Any) -> ClientConnection:
    return await connect(
        url, proxy=None, compression=None, ping_interval=None, open_timeout=PATIENCE, **options
    )


class Listener:
    """Reads a socket all the time, and lets one task wait for what it has heard."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self._news = asyncio.Event()
        self._reading = asyncio.create_task(self._read())
        self._reading.add_done_callback(lambda _: self._news.set())

    async def hear(self, data: bytes) -> None:
        raise NotImplementedError

    async def until(self, condition: Callable[[], object], seconds: float = PATIENCE) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                if self._reading.done():
                    self._reading.result()
                self._news.clear()
                await self._news.wait()

    def require_open(self) -> None:
        if self._reading.done():
            self._reading.result()

    async def close(self) -> None:
        await self.socket.close()
        with suppress(ConnectionClosed):
            await self._reading

    async def _read(self) -> None:
        while True:
            await self.hear(await self.socket.recv(decode=False))
            self._news.set()


class Client(Listener):
    """Any `error` from the server ends the run."""

    table: Shown

    def __init__(self, player: Player, socket: ClientConnection, as_page: bool = False) -> None:
        super().__init__(socket)
        self.player, self.as_page = player, as_page
        self.is_synced = False
        self.seq = 0
        self.latest: dict[str, tuple[int, float]] = {}  # by cause, a row's seq and its arrival

    @classmethod
    async def at(cls, table_id: str, player: Player, *, as_page: bool = False) -> Self:
        """It asks for nothing new, or `as_page` for all that a table's page asks for."""
        url = socket_url(player.url, table_id) + "?compact=1" * as_page
        client = cls(player, await open_socket(url, additional_headers=player.headers), as_page)
        await client.until(lambda: client.is_synced)
        return client

    async def send(self, kind: str, **fields: Any) -> None:
        await self.socket.send(msgspec.json.encode({"t": kind, **fields}), text=True)

    async def hear(self, data: bytes) -> None:
        message = _decoder.decode(data)
        if message.t == "error":
            raise RuntimeError(f"The server refused {self.player.name}: {message.error}")
        if message.t == "beat":
            await self.send("alive", n=message.n)
        if message.t == "hello" and self.as_page:
            await self.send("follow", parts=["awaiting"])
        if message.t == "presence" and message.table:
            if not self.is_synced or message.table.seq != self.table.seq:
                return  # The next `table` or `beat` brings this client up to date.
            message.table.view = self.table.view
        if message.table:
            self._take(message.table, message.rows)
            self.is_synced |= self.seq == self.table.seq
        is_behind = (message.table and self.seq < self.table.seq) or (
            message.t == "beat" and self.is_synced and message.rev > self.table.rev
        )
        if message.t == "hello" or is_behind:
            await self.send("sync", after=self.seq)

    def _take(self, table: Shown, rows: list[Row]) -> None:
        if not hasattr(self, "table") or table.rev >= self.table.rev:
            self.table = table
        for row in rows:
            if row.seq == self.seq + 1:
                self.seq = row.seq
                self.latest[row.cause] = row.seq, time.time()
