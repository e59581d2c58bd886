"""Tells sockets, in this process and in all others. It can be called from any thread, and never
waits or fails: a message may be lost, since every topic is also compared with the database."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from django.conf import settings

from lobby import process
from lobby.bus import hints, hub
from lobby.bus.relay import STANDING_GROUPS, Relay
from lobby.contract import Json
from lobby.database.thread_pool import call_on_loop

logger = logging.getLogger(__name__)

LOGGED_OUT = 4401
RECONNECT = 4000
BACKLOG = 1000


class Publisher:
    """Two queues, so that sockets in this process never wait for Redis."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.gatherer = hints.Gatherer(loop, self.accept)
        # They hear the messages that are for no table: hints, and logins that have ended.
        self.listeners: list[Callable[[Json], Awaitable[None]]] = []
        self.relay = Relay(self.deliver) if settings.REDIS_URL else None
        carriers = [self.deliver, self.relay.send] if self.relay else [self.deliver]
        self.queues: list[asyncio.Queue[Json]] = [asyncio.Queue(BACKLOG) for _ in carriers]
        self.tasks = [
            loop.create_task(_carry(queue, carrier))
            for queue, carrier in zip(self.queues, carriers, strict=True)
        ]

    def accept(self, message: Json) -> None:
        goes_out = self.relay and self.relay.has_readers(message)
        for queue in self.queues if goes_out else self.queues[:1]:
            with suppress(asyncio.QueueFull):
                queue.put_nowait(message)

    async def deliver(self, message: Json) -> None:
        await hub.deliver(message)
        if message["group"] in STANDING_GROUPS:
            for listener in self.listeners:
                await hub.alone(listener(message))


_opening = threading.Lock()


def open_publisher() -> Publisher:
    """A web process calls this once, on its event loop."""
    return process.current.add(Publisher(asyncio.get_running_loop()))


def relay() -> Relay | None:
    publisher = process.current.find(Publisher)
    return publisher.relay if publisher else None


def to_table(table_id: str, text: str, rev: int = 0, *, besides: Sequence[int] = ()) -> None:
    """The sockets of the users in `besides` do not get it."""
    message: Json = {"group": table_id, "text": text, "rev": rev}
    if besides:
        message["besides"] = list(besides)
    _send(message)


def to_people(user_ids: Iterable[int], news: str, table_id: str = "") -> None:
    _notify([hints.Hint("person", user_id, news, table_id) for user_id in user_ids])


def to_hall(game: str, news: str) -> None:
    _notify([hints.Hint("hall", game, news)])


def close_sockets(user_id: int) -> None:
    """Has all of a person's sockets reconnect, which fails for those whose login has lapsed."""
    _send({"group": hub.EVERYONE, "user": user_id, "session": "", "code": RECONNECT})


def log_out(user_id: int, session: str = "") -> None:
    """Closes the sockets of one session for good, or of all."""
    _send({"group": hub.EVERYONE, "user": user_id, "session": session, "code": LOGGED_OUT})


def _send(message: Json) -> None:
    if publisher := process.current.find(Publisher) or _publisher_of_a_worker():
        with suppress(RuntimeError):  # The loop has closed: the server is stopping.
            call_on_loop(publisher.loop, partial(publisher.accept, message))


def _notify(new: list[hints.Hint]) -> None:
    if publisher := process.current.find(Publisher) or _publisher_of_a_worker():
        with suppress(RuntimeError):  # The loop has closed: the server is stopping.
            publisher.gatherer.add(new)


def _publisher_of_a_worker() -> Publisher | None:
    """A process with no event loop keeps one on a thread, and with it one Redis connection."""
    with _opening:
        publisher = process.current.find(Publisher)
        if publisher is None and settings.REDIS_URL:
            publisher = process.current.add(Publisher(asyncio.new_event_loop()))
            threading.Thread(
                target=publisher.loop.run_forever, name="publisher", daemon=True
            ).start()
    return publisher


async def _carry(queue: asyncio.Queue[Json], carrier: Callable[[Json], Awaitable[None]]) -> None:
    while True:
        message = await queue.get()
        try:
            await carrier(message)
        except Exception:
            logger.exception("A message to %s was lost", message["group"])
