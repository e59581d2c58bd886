"""One process that thinks, as its parent sees it."""

import multiprocessing
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil

from lobby.jobs import thinking_tasks

# On Windows, and elsewhere.
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)
LOWEST_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)


class ProcessLost(Exception):
    """It was killed or stopped."""


class ThinkingProcess:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=thinking_tasks.serve, args=[far_end])
        self._process.start()
        far_end.close()
        self._watched = psutil.Process(self._process.pid)
        self._cpu_at_start: float | None = None
        self._cpu = self._slept = 0.0
        self.is_low = False
        self.idle_since = 0.0

    @property
    def spent(self) -> float:
        """The seconds that this call has computed or slept. Waiting for a core does not count."""
        return self._cpu + self._slept

    def ask(self, call: Callable[[], Any]) -> None:
        self._cpu_at_start, self._cpu, self._slept = None, 0, 0
        try:
            self._pipe.send(call)
        except OSError as error:
            raise ProcessLost("it has ended") from error

    def outcome(self, within: float) -> tuple[str, Any] | None:
        """("returned", a value) or ("raised", an error); None if it is still thinking."""
        until = time.monotonic() + within
        try:
            while self._pipe.poll(max(0, until - time.monotonic())):
                what, value = self._pipe.recv()
                if what != "began":
                    return what, value
                self._cpu_at_start = value
            self._measure(within)
        except (EOFError, OSError, psutil.NoSuchProcess) as error:
            raise ProcessLost("it has ended") from error
        return None

    def lower_priority(self, *, is_lowest: bool = False) -> None:
        if not self.is_low:
            self.is_low = True
            with suppress(psutil.Error):
                self._watched.nice(LOWEST_PRIORITY if is_lowest else LOW_PRIORITY)

    def kill(self) -> None:
        self._process.kill()
        self._process.join(1)

    def _measure(self, waited: float) -> None:
        with self._watched.oneshot():
            status, times = self._watched.status(), self._watched.cpu_times()
        if status in (psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP):
            raise ProcessLost("it was stopped")
        if self._cpu_at_start is not None:
            cpu = times.user + times.system - self._cpu_at_start
            if status == psutil.STATUS_SLEEPING and cpu <= self._cpu:
                self._slept += waited
            self._cpu = cpu
