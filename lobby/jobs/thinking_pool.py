"""A pool of thinking processes, which start when they are needed.

The standard library's pools can neither cut off one call, nor order the calls that wait.
"""

import atexit
import itertools
import threading
import time
from collections.abc import Callable

from lobby.jobs.thinking_process import ThinkingProcess

# Whoever waits for a process looks up this often, to renew a lease or to give up.
TICK = 0.1


class Pool:
    """At most `size` processes are taken at once. The lowest rank is served first."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._alive: set[ThinkingProcess] = set()
        self._idle: list[ThinkingProcess] = []
        self._taken = 0
        self._waiting: set[tuple[int, int]] = set()
        self._tickets = itertools.count()
        self._changed = threading.Condition()
        self._is_closed = False
        atexit.register(self.close)

    def waiting(self, rank: int) -> int:
        with self._changed:
            return sum(each == rank for each, _ in self._waiting)

    def take_place(self, rank: int, on_tick: Callable[[], None]) -> None:
        """Waits for its turn, unless `on_tick` raises. End the turn with `leave_place`."""
        with self._changed:
            self._waiting.add(ticket := (rank, next(self._tickets)))

        def is_next() -> bool:
            return self._taken < self.size and ticket == min(self._waiting) and not self._is_closed

        try:
            while True:
                with self._changed:
                    if self._changed.wait_for(is_next, TICK):
                        self._taken += 1
                        return
                on_tick()
        finally:
            with self._changed:
                self._waiting.remove(ticket)
                self._changed.notify_all()

    def leave_place(self) -> None:
        with self._changed:
            self._taken -= 1
            self._changed.notify_all()

    def take_process(self) -> ThinkingProcess:
        """Hand it to `give_back` or `discard` afterwards."""
        with self._changed:
            self._changed.wait_for(lambda: not self._is_closed)  # The program is ending.
            if self._idle:
                return self._idle.pop()
            self._alive.add(process := ThinkingProcess())
            return process

    def give_back(self, process: ThinkingProcess) -> None:
        with self._changed:
            process.idle_since = time.monotonic()
            self._idle.append(process)
            surplus = self._idle.pop(0) if len(self._idle) > self.size else None
        if surplus:
            self.discard(surplus)

    def discard(self, process: ThinkingProcess) -> None:
        process.kill()
        with self._changed:
            self._alive.discard(process)

    def end_idle_processes(self, idle_for: float) -> None:
        with self._changed:
            old = [each for each in self._idle if each.idle_since <= time.monotonic() - idle_for]
            self._idle = [each for each in self._idle if each not in old]
        for process in old:
            self.discard(process)

    def close(self) -> None:
        """Without this, `multiprocessing` would wait for them when the program ends."""
        with self._changed:
            self._is_closed = True
            alive = list(self._alive)
        for process in alive:
            process.kill()
