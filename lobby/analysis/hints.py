"""The best moves of a position. Few may wait for them, and not for long."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from lobby import limits, process
from lobby.analysis import weighing
from lobby.contract import Game, Json
from lobby.database import release_connection
from lobby.errors import Conflict, TooFast, Unavailable
from lobby.jobs import compiling
from lobby.jobs.thinking import Rank, Thought, TookTooLong
from lobby.jobs.thinking_process import ProcessLost

# Whoever waits holds one of the server's threads. With one thinking and two waiting, advice at a
# table still finds a place in its own queue of three.
DEADLINE = 20
MOST_AT_ONCE = 3


class Askers:
    """Who waits for hints in this process."""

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


def best_moves(game: Game[Any], state: Any, user_id: int) -> Json:
    """`by` is "master", or "advice" where there is none, or "compiling" with no move yet."""
    if not isinstance(game.to_move(state), int):
        raise Conflict("no_decision", _("No seat is to move here."))
    has_master = game.master is not None
    if has_master and not compiling.is_ready(game):
        return {"by": "compiling", "moves": []}
    give_up_at = time.monotonic() + DEADLINE

    def keep_waiting() -> None:
        if time.monotonic() > give_up_at:
            raise _busy()

    # Always in the pool for long thoughts, so that no quick computer's move waits behind it.
    ask = weighing.by_the_master if has_master else weighing.by_advice
    thought = Thought(
        partial(ask, game, game.dump(state)),
        f"An analysis of {game.info.slug}",
        Rank.ANALYSIS,
        is_slow=True,
        keep_alive=keep_waiting,
    )
    with process.current.part(Askers).admitted(user_id):
        _count(user_id)
        release_connection()
        try:
            return {"by": "master" if has_master else "advice", "moves": thought.answer()}
        except (ProcessLost, TookTooLong) as error:
            raise _busy() from error


def _count(user_id: int) -> None:
    try:
        limits.spend(f"hints {user_id}", settings.ANALYSES_PER_MINUTE, seconds=60)
    except TooFast:
        message = _("You can have %(count)d positions analysed in a minute. Wait a moment.")
        raise TooFast("too_fast", message % {"count": settings.ANALYSES_PER_MINUTE}) from None


def _busy() -> Unavailable:
    return Unavailable("computer_busy", _("The computer is busy. Try again shortly."))
