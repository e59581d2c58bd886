"""A relay on loopback that is as slow as a phone's line, for requests and sockets alike.

All connections share its bandwidth, and a new one waits a round trip for its handshake. It has no
TLS, no slow start and no loss.
"""

import asyncio
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

LOOPBACK = "127.0.0.1"
PACKET, HEADERS = 1460, 40
# A direction queues this far ahead, so that a late wake-up of the relay wastes no bandwidth.
BUFFER_SECONDS = 0.02
PATIENCE = 10


@dataclass
class _Direction:
    bits_a_second: float
    free_at: float = 0
    carried: int = 0

    def book(self, size: int) -> float:
        """When a packet of this size will have been sent."""
        self.carried += size
        duration = 8 * (size + HEADERS) / self.bits_a_second
        self.free_at = max(self.free_at, time.monotonic()) + duration
        return self.free_at


class SlowLine:
    def __init__(self, port: int, round_trip: float, down: float, up: float) -> None:
        self.port, self.round_trip = port, round_trip
        self.down, self.up = _Direction(down), _Direction(up)
        self._listener = socket.create_server((LOOPBACK, 0))
        self.url = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}"
        self._closing = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join(PATIENCE)

    async def _run(self) -> None:
        server = await asyncio.start_server(self._connect, sock=self._listener)
        await asyncio.to_thread(self._closing.wait)
        server.close()

    async def _connect(self, asked: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(self.round_trip)
            answered, site = await asyncio.open_connection(LOOPBACK, self.port)
            await asyncio.gather(
                self._carry(asked, site, self.up), self._carry(answered, browser, self.down)
            )

    async def _carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, direction: _Direction
    ) -> None:
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        arriving = asyncio.create_task(_deliver(under_way, sink))
        with suppress(OSError):
            while not sink.is_closing() and (packet := await source.read(PACKET)):
                sent_at = direction.book(len(packet))
                under_way.put_nowait((sent_at + self.round_trip / 2, packet))
                await asyncio.sleep(sent_at - BUFFER_SECONDS - time.monotonic())
        under_way.put_nowait((time.monotonic() + self.round_trip / 2, b""))
        await arriving


async def _deliver(packets: asyncio.Queue[tuple[float, bytes]], sink: asyncio.StreamWriter) -> None:
    """An empty packet closes the connection."""
    while not sink.is_closing():
        due, packet = await packets.get()
        await asyncio.sleep(due - time.monotonic())
        if not packet:
            sink.close()
        elif not sink.is_closing():
            sink.write(packet)
