"""Carries messages between processes, over the channel layer. Only production has one."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import Any

from channels.layers import get_channel_layer
from redis import RedisError

from lobby.bus import hub, notices
from lobby.contract import Json

logger = logging.getLogger(__name__)

# A socket does not wait longer for its subscription; the heartbeat catches what it misses.
SUBSCRIBE_WAIT = 0.5
# Every web process subscribes to these, whatever sockets it has.
STANDING_GROUPS = (hub.EVERYONE, notices.GROUP)


class Relay:
    def __init__(self, deliver: Callable[[Json], Awaitable[None]] = hub.deliver) -> None:
        self.deliver = deliver
        self.layer: Any = get_channel_layer()
        self.name = secrets.token_hex(8)
        self.channel = ""
        self.groups: set[str] = set()
        self.is_reachable = True
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    async def send(self, message: Json) -> None:
        try:
            await self.layer.group_send(message["group"], {**message, "from": self.name})
        except (RedisError, OSError) as error:
            self._note_failure(error)
        else:
            self.is_reachable = True

    async def follow(self, *groups: str) -> None:
        """Subscribes to those of these groups that have sockets here, and leaves the others."""
        task = asyncio.create_task(self._follow(groups))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await asyncio.wait([task], timeout=SUBSCRIBE_WAIT)

    async def catch_up(self) -> None:
        """Makes up for what `follow` could not do while Redis was out of reach."""
        if stale := self.groups ^ {*STANDING_GROUPS, *hub.rooms}:
            await self.follow(*stale)

    async def _follow(self, groups: tuple[str, ...]) -> None:
        async with self._lock:
            try:
                if not self.channel:
                    self.channel = await self.layer.new_channel()
                    self._tasks.add(asyncio.create_task(self._listen()))
                for group in groups:
                    if group in STANDING_GROUPS or group in hub.rooms:
                        await self.layer.group_add(group, self.channel)
                        self.groups.add(group)
                    elif group in self.groups:
                        await self.layer.group_discard(group, self.channel)
                        self.groups.remove(group)
            except (RedisError, OSError) as error:
                self._note_failure(error)

    async def _listen(self) -> None:
        while True:
            message = await self.layer.receive(self.channel)
            if message["from"] != self.name:
                await self.deliver(message)

    def _note_failure(self, error: Exception) -> None:
        if self.is_reachable:
            logger.warning("Redis is out of reach: %s", error)
        self.is_reachable = False
