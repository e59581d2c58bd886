"""Tells sockets, in this process and in all others. It can be called from any thread, and never
waits or fails: a message may be lost, since every topic is also compared with the database."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from django.conf import settings

from lobby.bus import hub, notices
from lobby.bus.relay import STANDING_GROUPS, Relay
from lobby.contract import Json

logger = logging.getLogger(__name__)

LOGGED_OUT = 4401
RECONNECT = 4000
BACKLOG = 1000


class Post:
    """Two queues, so that sockets in this process never wait for Redis."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.gatherer = notices.Gatherer(loop, self.accept)
        # They hear the messages that are for no table: notices, and logins that have ended.
        self.listeners: list[Callable[[Json], Awaitable[None]]] = []
        self.relay = Relay(self.deliver) if settings.REDIS_URL else None
        carriers = [self.deliver, self.relay.send] if self.relay else [self.deliver]
        self.queues: list[asyncio.Queue[Json]] = [asyncio.Queue(BACKLOG) for _ in carriers]
        self.tasks = [
            loop.create_task(_carry(queue, carrier))
            for queue, carrier in zip(self.queues, carriers, strict=True)
        ]

    def accept(self, message: Json) -> None:
        for queue in self.queues:
            with suppress(asyncio.QueueFull):
                queue.put_nowait(message)

    async def deliver(self, message: Json) -> None:
        await hub.deliver(message)
        if message["group"] in STANDING_GROUPS:
            for listener in self.listeners:
                await hub.alone(listener(message))


_post: Post | None = None
_opening = threading.Lock()


def open_post() -> Post:
    """A web process calls this once, on its event loop."""
    global _post
    _post = Post(asyncio.get_running_loop())
    return _post


def relay() -> Relay | None:
    return _post.relay if _post else None


def to_table(table_id: str, text: str, rev: int = 0) -> None:
    _send({"group": table_id, "text": text, "rev": rev})


def to_people(user_ids: Iterable[int], news: str, table_id: str = "") -> None:
    _notify([notices.Notice("person", user_id, news, table_id) for user_id in user_ids])


def to_hall(game: str, news: str) -> None:
    _notify([notices.Notice("hall", game, news)])


def close_sockets(user_id: int) -> None:
    """Has all of a person's sockets reconnect, which fails for those whose login has lapsed."""
    _send({"group": hub.EVERYONE, "user": user_id, "session": "", "code": RECONNECT})


def log_out(user_id: int, session: str = "") -> None:
    """Closes the sockets of one session for good, or of all."""
    _send({"group": hub.EVERYONE, "user": user_id, "session": session, "code": LOGGED_OUT})


def _send(message: Json) -> None:
    if post := _post or _post_of_a_worker():
        with suppress(RuntimeError):  # The loop has closed: the server is stopping.
            post.loop.call_soon_threadsafe(post.accept, message)


def _notify(new: list[notices.Notice]) -> None:
    if post := _post or _post_of_a_worker():
        with suppress(RuntimeError):  # The loop has closed: the server is stopping.
            post.gatherer.add(new)


def _post_of_a_worker() -> Post | None:
    """A process with no event loop keeps one on a thread, and with it one Redis connection."""
    global _post
    with _opening:
        if _post is None and settings.REDIS_URL:
            _post = Post(asyncio.new_event_loop())
            threading.Thread(target=_post.loop.run_forever, name="post", daemon=True).start()
    return _post


async def _carry(queue: asyncio.Queue[Json], carrier: Callable[[Json], Awaitable[None]]) -> None:
    while True:
        message = await queue.get()
        try:
            await carrier(message)
        except Exception:
            logger.exception("A message to %s was lost", message["group"])
