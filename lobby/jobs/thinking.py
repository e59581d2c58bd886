"""Where computers think: in other processes, quick thoughts apart from long ones.

A thought is taken for quick unless its game, or the last thoughts of its kind, say otherwise. One
that turns out long keeps its process, and the quick pool starts another. Long moves have processes
apart from analysis, reviews and puzzles, so that no game waits for those.
"""

import atexit
import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar, cast

from lobby import process
from lobby.jobs.thinking_pool import TICK, Pool
from lobby.jobs.thinking_process import ProcessLost, ThinkingProcess
from lobby.jobs.thinking_times import ThinkingTimes

logger = logging.getLogger(__name__)

# Each process takes about 30 MB, or 150 with a master. One core is left to the server.
_SPARE_CORES = max(1, (os.cpu_count() or 1) - 1)
MOST_PROCESSES = min(_SPARE_CORES, 2)
MOST_LONG_PROCESSES = min(_SPARE_CORES, 4)

# In seconds that a thought has spent: when it leaves the quick pool, and when its process gets a
# low priority. That cannot be undone, so a thought that was only slow to warm up is spared.
LONG_AFTER = 0.3
LOW_PRIORITY_AFTER = 0.6
# In seconds on the wall.
DEADLINE = 120.0
RENEWS_EVERY = 1.0
# Most people answer within this time, and starting a master again takes a second or two.
LONG_PROCESSES_KEPT_IDLE = 40.0

# A process is usually lost for a reason outside its task, so the task is tried again.
RETRIES = 2

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class Rank(IntEnum):
    """The order in which long thoughts get a process."""

    MOVE = 0
    ANALYSIS = 1
    REVIEW = 2
    PUZZLE = 3


class TookTooLong(Exception):
    pass


class _IsSlow(Exception):
    pass


class Thinkers:
    """A process's three pools, and what it has learnt about who is slow."""

    def __init__(self) -> None:
        self.quick = Pool(MOST_PROCESSES)
        self.long = Pool(MOST_LONG_PROCESSES)
        self.patient = Pool(MOST_PROCESSES)
        self.times = ThinkingTimes()
        self._closed = threading.Event()
        threading.Thread(target=self._free_memory, name="thinkers", daemon=True).start()

    def long_pool(self, rank: Rank) -> Pool:
        return self.long if rank == Rank.MOVE else self.patient

    def close(self) -> None:
        self._closed.set()
        for pool in (self.quick, self.long, self.patient):
            pool.close()
            atexit.unregister(pool.close)

    def _free_memory(self) -> None:
        while not self._closed.wait(LONG_PROCESSES_KEPT_IDLE / 8):
            self.long.end_idle_processes(LONG_PROCESSES_KEPT_IDLE)
            self.patient.end_idle_processes(LONG_PROCESSES_KEPT_IDLE)


def use_processes() -> None:
    """Until this is called, a thought runs in the thread that asks for it."""
    process.current.add(Thinkers())


def waiting_for_long(rank: Rank) -> int:
    thinkers = process.current.find(Thinkers)
    return thinkers.long_pool(rank).waiting(rank) if thinkers else 0


def think(
    thought: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    """Waits for the answer, whether it comes quickly or not."""
    return Thought(partial(thought, *args, **kwargs), repr(thought), Rank.ANALYSIS).answer()


class Thought(Generic[Answer]):
    """One call in a thinking process.

    Thoughts of one `kind` take about equally long. `keep_alive` is called once a second while
    this one waits or runs, and cuts it off by raising.
    """

    def __init__(
        self,
        call: Callable[[], Answer],
        kind: str,
        rank: Rank,
        *,
        is_slow: bool = False,
        keep_alive: Callable[[], object] = lambda: None,
    ) -> None:
        self._call, self._kind, self._rank = call, kind, rank
        self._is_slow, self._keep_alive = is_slow, keep_alive
        self._renewed_at = self._began_at = time.monotonic()
        self._retries = RETRIES
        self._spent = 0.0
        self._process: ThinkingProcess | None = None
        self._outcome: tuple[str, Any] | None = None

    @property
    def is_running(self) -> bool:
        """Whether it began as a quick thought and goes on. `answer` must then be called."""
        return self._process is not None

    def ends_quickly(self) -> bool:
        """Tries it in the quick pool, unless it is known to be slow."""
        if self._is_slow:
            return False
        if (thinkers := process.current.find(Thinkers)) is None:
            self._outcome = "returned", self._call()
            return True
        with suppress(_IsSlow):
            self._try_quickly(thinkers)
        self._is_slow = self._outcome is None
        return not self._is_slow

    def answer(self) -> Answer:
        """Waits for it. Raises what the call raised, `TookTooLong` or `ProcessLost`."""
        if self._outcome is None and not self.ends_quickly():
            if (thinkers := process.current.find(Thinkers)) is None:
                return self._call()
            self._finish(thinkers)
        assert self._outcome is not None
        what, value = self._outcome
        if what == "raised":
            raise value
        return cast(Answer, value)

    def _try_quickly(self, thinkers: Thinkers) -> None:
        def require_quick() -> None:
            if thinkers.times.is_slow(self._kind):
                raise _IsSlow
            self._renew()

        require_quick()
        thinkers.quick.take_place(self._rank, require_quick)
        try:
            require_quick()
            self._run(thinkers.quick, until_spent=LONG_AFTER)
            if self._outcome is None:
                thinkers.times.note_overrun(self._kind)
            else:
                thinkers.times.note(self._kind, self._spent)
        finally:
            thinkers.quick.leave_place()

    def _finish(self, thinkers: Thinkers) -> None:
        if self.is_running:
            self._renewed_at -= RENEWS_EVERY  # at once, since its first lease may be nearly over
            try:
                self._run(thinkers.quick)
            finally:
                thinkers.times.end_overrun(self._kind, self._spent)
            return
        pool = thinkers.long_pool(self._rank)
        pool.take_place(self._rank, self._renew)
        try:
            self._run(pool, is_low=True)
        finally:
            thinkers.times.note(self._kind, self._spent)
            pool.leave_place()

    def _run(self, pool: Pool, *, until_spent: float = float("inf"), is_low: bool = False) -> None:
        """Begins the call or goes on with it, until there is an outcome or so much is spent."""
        while self._outcome is None and self._spent < until_spent:
            try:
                self._wait_a_tick(pool, is_low)
            except BaseException as error:
                if self._process:
                    pool.discard(self._process)
                self._process = None
                if not isinstance(error, ProcessLost) or not self._retries:
                    raise
                logger.warning("A thinking process is replaced, since %s", error)
                self._retries -= 1
        if self._outcome and (used := self._process):
            self._process = None
            if is_low or not used.is_low:
                pool.give_back(used)
            else:
                pool.discard(used)

    def _wait_a_tick(self, pool: Pool, is_low: bool) -> None:
        if self._process is None:
            self._process, self._began_at = pool.take_process(), time.monotonic()
            self._process.ask(self._call)
        self._outcome = self._process.outcome(within=TICK)
        self._spent = self._process.spent
        if self._outcome is None:
            if self._spent >= (0 if is_low else LOW_PRIORITY_AFTER):
                self._process.lower_priority(is_lowest=self._rank != Rank.MOVE)
            if time.monotonic() - self._began_at > DEADLINE:
                raise TookTooLong(f"{self._kind} was cut off after {DEADLINE:.0f} s")
            self._renew()

    def _renew(self) -> None:
        if time.monotonic() - self._renewed_at >= RENEWS_EVERY:
            self._keep_alive()
            self._renewed_at = time.monotonic()
