"""A pool that gives work to the thread that was busy last.

The standard pool takes its threads in turn. Each has a database connection of its own, so every
move would find cold caches, and SQLite even empties a connection's cache when another has written.
"""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeAlias, TypeVar

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")
Task: TypeAlias = tuple[Future[Any], Callable[..., Any], tuple[Any, ...], dict[str, Any]]


class WarmThreadPool(Executor):
    """Its threads start when they are needed, and end with the process."""

    def __init__(
        self, size: int, name: str, initializer: Callable[[], None] = lambda: None
    ) -> None:
        self._size, self._name, self._initializer = size, name, initializer
        self._started = 0
        self._idle: list[SimpleQueue[Task]] = []  # the inboxes of idle threads, the latest last
        self._waiting: deque[Task] = deque()
        self._lock = threading.Lock()

    def submit(
        self,
        work: Callable[Arguments, Outcome],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Outcome]:
        future: Future[Outcome] = Future()
        task = future, work, args, kwargs
        with self._lock:
            if self._idle:
                self._idle.pop().put(task)
            elif self._started < self._size:
                self._start_thread().put(task)
            else:
                self._waiting.append(task)
        return future

    def _start_thread(self) -> SimpleQueue[Task]:
        inbox: SimpleQueue[Task] = SimpleQueue()
        name = f"{self._name}_{self._started}"
        threading.Thread(target=self._serve, args=[inbox], name=name, daemon=True).start()
        self._started += 1
        return inbox

    def _serve(self, inbox: SimpleQueue[Task]) -> None:
        self._initializer()
        while True:
            _run(*inbox.get())
            with self._lock:
                if self._waiting:
                    inbox.put(self._waiting.popleft())
                else:
                    self._idle.append(inbox)


def _run(
    future: Future[Any], work: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> None:
    if future.set_running_or_notify_cancel():
        try:
            outcome = work(*args, **kwargs)
        except BaseException as error:
            future.set_exception(error)
        else:
            future.set_result(outcome)
