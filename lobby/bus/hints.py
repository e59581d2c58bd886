"""Hints on the topics of a person and of a hall.

A hint says only that something has changed. Whichever web process has a reader of it then
reads the database, so hints may be merged, repeated or lost.
"""

import asyncio
import threading
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from lobby.contract import Json

GROUP = "hints"
# Hints are gathered for this long and sent as one message, so a move sends none of its own.
GATHER_SECONDS = 0.1


class Hint(NamedTuple):
    topic: Literal["person", "hall"]
    name: int | str  # a user's id, or a game's slug
    news: str  # what sort of change, such as "taler"
    table: str = ""  # where it happened, since a table's own page needs no hint of it


def read(message: Json) -> list[Hint]:
    return [Hint(*fields) for fields in message["hints"]]


class Gatherer:
    def __init__(self, loop: asyncio.AbstractEventLoop, send: Callable[[Json], None]) -> None:
        self._loop, self._send = loop, send
        self._gathered: set[Hint] = set()
        self._lock = threading.Lock()

    def add(self, hints: Iterable[Hint]) -> None:
        """May be called from any thread."""
        with self._lock:
            is_first = not self._gathered
            self._gathered.update(hints)
        if is_first:
            self._loop.call_soon_threadsafe(self._loop.call_later, GATHER_SECONDS, self._flush)

    def _flush(self) -> None:
        with self._lock:
            gathered, self._gathered = self._gathered, set()
        if gathered:
            self._send({"group": GROUP, "hints": [list(hint) for hint in gathered]})
