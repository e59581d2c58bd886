"""Replaying in the web process without making a game wait."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from lobby import process
from lobby.database import release_connection
from lobby.errors import Unavailable

# A move on another thread needs Python's interpreter lock dozens of times.
YIELDS_EVERY_SECONDS = 0.0005
WAITS_SECONDS = 5


class Replays:
    """A process replays one line at a time, so a move shares the interpreter with one at most."""

    def __init__(self) -> None:
        self.lock = threading.Lock()


@contextmanager
def paced() -> Iterator[Callable[[], None]]:
    """Waits for its turn. The work calls what it is given after each small step."""
    lock = process.current.part(Replays).lock
    if not lock.acquire(blocking=False):
        release_connection()
        if not lock.acquire(timeout=WAITS_SECONDS):
            raise Unavailable("busy", _("The analysis board is busy. Try again shortly."))
    yielded = time.perf_counter()

    def give_way() -> None:
        nonlocal yielded
        if time.perf_counter() - yielded > YIELDS_EVERY_SECONDS:
            time.sleep(0)
            yielded = time.perf_counter()

    try:
        yield give_way
    finally:
        lock.release()
