"""A pool that gives work to the thread that was busy last.

The standard pool takes its threads in turn. Each has a database connection of its own, so every
move would find cold caches, and SQLite even empties a connection's cache when another has written.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import ParamSpec, TypeAlias, TypeVar

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")
Task: TypeAlias = Callable[[], None]


class _TaskOfThread(threading.local):
    loop: asyncio.AbstractEventLoop | None = None  # that waits for it
    held: list[Task] | None = None


_task = _TaskOfThread()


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
        self._hand_out(partial(_run, future, partial(work, *args, **kwargs)))
        return future

    def run(self, work: Callable[[], Outcome]) -> asyncio.Future[Outcome]:
        """As `run_in_executor`, which would chain a second future, with locks, to this one."""
        future: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._hand_out(partial(_run_for_loop, future, work))
        return future

    def _hand_out(self, task: Task) -> None:
        with self._lock:
            if self._idle:
                self._idle.pop().put(task)
            elif self._started < self._size:
                self._start_thread().put(task)
            else:
                self._waiting.append(task)

    def _start_thread(self) -> SimpleQueue[Task]:
        inbox: SimpleQueue[Task] = SimpleQueue()
        name = f"{self._name}_{self._started}"
        threading.Thread(target=self._serve, args=[inbox], name=name, daemon=True).start()
        self._started += 1
        return inbox

    def _serve(self, inbox: SimpleQueue[Task]) -> None:
        self._initializer()
        while True:
            inbox.get()()
            with self._lock:
                if self._waiting:
                    inbox.put(self._waiting.popleft())
                else:
                    self._idle.append(inbox)


def _run(future: Future[Outcome], work: Callable[[], Outcome]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            outcome = work()
        except BaseException as error:
            future.set_exception(error)
        else:
            future.set_result(outcome)


def call_on_loop(loop: asyncio.AbstractEventLoop, callback: Task) -> None:
    """As `call_soon_threadsafe`. After `wake_loop_once`, it waits for the end of the task."""
    if _task.held is not None and loop is _task.loop:
        _task.held.append(callback)
    else:
        loop.call_soon_threadsafe(callback)


def wake_loop_once() -> None:
    """For a short task of `run`. Each waking of the loop costs a system call."""
    if _task.loop is not None:
        _task.held = _task.held or []


def _run_for_loop(future: asyncio.Future[Outcome], work: Callable[[], Outcome]) -> None:
    if future.cancelled():
        return
    loop = _task.loop = future.get_loop()
    try:
        settle = partial(future.set_result, work())
    except StopIteration as error:  # A future refuses to carry this one.
        settle = partial(future.set_exception, RuntimeError(repr(error)))
    except BaseException as error:
        settle = partial(future.set_exception, error)
    held, _task.held, _task.loop = _task.held or [], None, None

    def finish() -> None:
        try:
            for callback in held:
                callback()
        finally:
            if not future.cancelled():
                settle()

    with suppress(RuntimeError):  # The loop has closed: the server is stopping.
        loop.call_soon_threadsafe(finish)
