"""A request that waits for a long thought. Few may do so at once, and not for long."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from django.utils.translation import gettext as _

from lobby import process
from lobby.database import release_connection
from lobby.errors import Unavailable
from lobby.jobs.thinking import Rank, Thought, TookTooLong
from lobby.jobs.thinking_process import ProcessLost

# Whoever waits holds one of the server's threads. With one thinking and two waiting, advice at a
# table still finds a place in its own queue of three.
DEADLINE = 20
MOST_AT_ONCE = 3

Answer = TypeVar("Answer")


class Askers:
    """Who waits in this process."""

    def __init__(self) -> None:
        self._ids: set[int] = set()
        self._lock = threading.Lock()

    @contextmanager
    def admitted(self, user_id: int) -> Iterator[None]:
        with self._lock:
            if user_id in self._ids or len(self._ids) >= MOST_AT_ONCE:
                raise _busy()
            self._ids.add(user_id)
        try:
            yield
        finally:
            with self._lock:
                self._ids.remove(user_id)


def place_for(user_id: int) -> AbstractContextManager[None]:
    """Hold it around `answer`. A person has one at a time."""
    return process.current.part(Askers).admitted(user_id)


def answer(call: Callable[[], Answer], kind: str) -> Answer:
    """Always from the patient pool, so that no computer's move waits behind it."""
    give_up_at = time.monotonic() + DEADLINE

    def keep_waiting() -> None:
        if time.monotonic() > give_up_at:
            raise _busy()

    release_connection()
    try:
        return Thought(call, kind, Rank.ANALYSIS, is_slow=True, keep_alive=keep_waiting).answer()
    except (ProcessLost, TookTooLong) as error:
        raise _busy() from error


def _busy() -> Unavailable:
    return Unavailable("computer_busy", _("The computer is busy. Try again shortly."))
