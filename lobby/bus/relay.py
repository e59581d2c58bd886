"""Carries messages between processes, over the channel layer. Only production has one."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from channels.layers import get_channel_layer
from redis import RedisError

from lobby.bus import hints, hub, peers
from lobby.contract import Json

logger = logging.getLogger(__name__)

# A socket does not wait longer for its subscription; the heartbeat catches what it misses.
SUBSCRIBE_WAIT = 0.5
# Every web process subscribes to these, whatever sockets it has.
STANDING_GROUPS = (hub.EVERYONE, hints.GROUP, peers.GROUP)
# A subscription only listens, so it never notices by itself that its connection has gone silent.
ECHO_WITHIN = 1.5


class Relay:
    def __init__(self, deliver: Callable[[Json], Awaitable[None]] = hub.deliver) -> None:
        self.deliver = deliver
        self.layer: Any = get_channel_layer()
        self.name = secrets.token_hex(8)
        self.channel = ""
        self.groups: set[str] = set()
        self.is_reachable = True
        self.peers = peers.Peers()
        self._lock = asyncio.Lock()
        self._listener: asyncio.Task[None] | None = None
        self._awaits_echo_since: float | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def has_readers(self, message: Json) -> bool:
        """Whether another process may want it."""
        return message["group"] == hub.EVERYONE or not self.peers.are_none(time.monotonic())

    async def send(self, message: Json) -> None:
        try:
            await self.layer.group_send(message["group"], {**message, "from": self.name})
        except (RedisError, OSError) as error:
            self._note_failure(error)
        else:
            self.is_reachable = True

    async def follow(self, *groups: str) -> None:
        """Subscribes to those of these groups that have sockets here, and leaves the others."""
        await self._briefly(self._follow(groups))

    async def catch_up(self) -> None:
        """Makes up for what `follow` could not do while Redis was out of reach."""
        if not self._lock.locked():
            await self._briefly(self._check_subscription())
        if stale := self.groups ^ {*STANDING_GROUPS, *hub.open_rooms()}:
            await self.follow(*stale)

    async def _briefly(self, work: Coroutine[Any, Any, None]) -> None:
        """If Redis is slow, the work goes on by itself."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await asyncio.wait([task], timeout=SUBSCRIBE_WAIT)

    async def _check_subscription(self) -> None:
        """Greets all, itself too, and starts afresh if nothing has come since the last time."""
        async with self._lock:
            if self._listener is None:
                return
            try:
                if self._awaits_echo_since is None:
                    self._awaits_echo_since = time.monotonic()
                    await self._greet()
                elif time.monotonic() - self._awaits_echo_since > ECHO_WITHIN:
                    self._note_failure(TimeoutError("its subscription has gone silent"))
                    listener, self._listener, self._awaits_echo_since = self._listener, None, None
                    self.channel, self.groups = "", set()
                    try:
                        await self.layer.flush()
                    finally:
                        listener.cancel()
            except (RedisError, OSError) as error:
                self._note_failure(error)

    async def _follow(self, groups: tuple[str, ...]) -> None:
        async with self._lock:
            try:
                if not self.channel:
                    self.channel = await self.layer.new_channel()
                    self._listener = asyncio.create_task(self._listen(self.channel))
                for group in groups:
                    if group in STANDING_GROUPS or group in hub.open_rooms():
                        await self.layer.group_add(group, self.channel)
                        self.groups.add(group)
                        if group == peers.GROUP:
                            await self._greet()
                    elif group in self.groups:
                        await self.layer.group_discard(group, self.channel)
                        self.groups.remove(group)
            except (RedisError, OSError) as error:
                self._note_failure(error)

    async def _listen(self, channel: str) -> None:
        while True:
            message = await self.layer.receive(channel)
            self._awaits_echo_since = None
            is_own = message["from"] == self.name
            if message["group"] == peers.GROUP:
                self.peers.hear(time.monotonic(), is_own=is_own)
            elif not is_own:
                await self.deliver(message)

    async def _greet(self) -> None:
        await self.layer.group_send(peers.GROUP, {"group": peers.GROUP, "from": self.name})

    def _note_failure(self, error: Exception) -> None:
        if self.is_reachable:
            logger.warning("Redis is out of reach: %s", error)
        self.is_reachable = False
        self.peers.doubt()
