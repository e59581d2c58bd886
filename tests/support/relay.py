"""A TCP relay on loopback that can swallow traffic, as a dead Wi-Fi or a failover does.

Nobody is told: a swallowed connection stays open at both ends, and even a close does not pass.
"""

import asyncio
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from tests.support.processes import PATIENCE

LOOPBACK = "127.0.0.1"


class Relay:
    """`with Relay(port) as relay` passes whatever reaches `relay.port` on to `port`."""

    def __init__(self, target_port):
        self.target_port = target_port
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        self._links = set()
        self._swallows_new = False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="relay", daemon=True)

    def __enter__(self):
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._serve, sock=self._listener))
        return self

    def __exit__(self, *_):
        self.close()

    def in_front_of(self, url):
        """The same URL, reached through this relay."""
        return url.replace(f"{LOOPBACK}:{urlsplit(url).port}", f"{LOOPBACK}:{self.port}", 1)

    def swallow(self):
        """Swallows the traffic of all connections, also of those that are made before `restore`."""
        self._run(self._swallow(new_ones_too=True))

    def swallow_existing(self):
        """Swallows the traffic of today's connections. New ones work."""
        self._run(self._swallow(new_ones_too=False))

    def restore(self):
        """New connections work again. Swallowed ones have lost bytes, so they stay dead."""
        self._swallows_new = False

    def hang_up_on_target(self):
        """Closes the target's end of the swallowed connections. Their clients hear nothing."""
        self._run(self._hang_up_on_target())

    def close(self):
        if self._thread.is_alive():
            self._run(self._shut_down())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join(PATIENCE)
            self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    async def _swallow(self, new_ones_too):
        self._swallows_new = new_ones_too
        for link in self._links:
            link.is_swallowed = True

    async def _hang_up_on_target(self):
        for link in self._links:
            for writer in link.writers[1:] if link.is_swallowed else ():
                writer.close()

    async def _serve(self, from_client, to_client):
        link = _Link(to_client, self._swallows_new)
        self._links.add(link)
        pumps = []
        to_target = None
        with suppress(OSError):
            if not link.is_swallowed:
                from_target, to_target = await asyncio.open_connection(LOOPBACK, self.target_port)
                link.writers.append(to_target)
                pumps.append(link.pump(from_target, to_client))
            await asyncio.gather(link.pump(from_client, to_target), *pumps)
        link.close()
        self._links.discard(link)

    async def _shut_down(self):
        self._server.close()
        for link in self._links:
            for writer in link.writers:
                writer.transport.abort()
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=PATIENCE / 2)


class _Link:
    """One connection through the relay."""

    def __init__(self, to_client, is_swallowed):
        self.writers = [to_client]
        self.is_swallowed = is_swallowed

    async def pump(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65_536):
                if not self.is_swallowed:
                    writer.write(data)
                    await writer.drain()
        if not self.is_swallowed:
            self.close()

    def close(self):
        for writer in self.writers:
            writer.close()
