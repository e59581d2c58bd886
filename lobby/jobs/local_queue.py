"""A queue of the embedded set-up: in memory, and worked on by threads of the server."""

import logging
import threading
from collections.abc import Callable
from typing import TypeAlias

logger = logging.getLogger(__name__)

Job: TypeAlias = tuple[str | int, ...]  # a function's dotted name, and its arguments

MOST_WAITING = 10_000


class LocalQueue:
    """A job that waits already is not added again. The server ends without waiting for any job."""

    def __init__(
        self,
        name: str,
        threads: int,
        perform: Callable[..., None],
        prepare_thread: Callable[[], None] = lambda: None,
    ) -> None:
        self.name = name
        self._perform, self._prepare_thread = perform, prepare_thread
        self._unstarted = threads
        self._idle = 0
        self._waiting: dict[Job, None] = {}
        self._changed = threading.Condition()

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, job: Job) -> None:
        with self._changed:
            if len(self._waiting) >= MOST_WAITING:
                logger.warning("The queue %s is full, so %s is dropped", self.name, job[0])
                return
            self._waiting[job] = None
            if len(self._waiting) > self._idle and self._unstarted:
                self._unstarted -= 1
                threading.Thread(target=self._work, name=self.name, daemon=True).start()
            self._changed.notify()

    def _work(self) -> None:
        self._prepare_thread()
        while True:
            job = self._take()
            try:
                self._perform(*job)
            except Exception:
                logger.exception("The job %s failed", job[0])

    def _take(self) -> Job:
        with self._changed:
            self._idle += 1
            self._changed.wait_for(lambda: self._waiting)
            self._idle -= 1
            job = next(iter(self._waiting))
            del self._waiting[job]
            return job
