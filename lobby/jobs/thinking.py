"""Where computers think. In a web process that is another process, or every socket would wait."""

import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from lobby.jobs import thinking_tasks

# Each takes about 30 MB, and a thought takes milliseconds.
MOST_PROCESSES = 2

# A killed process is seldom the fault of the thought that waited for it.
RETRIES = 2

Arguments = ParamSpec("Arguments")
Thought = TypeVar("Thought")

_pool: ProcessPoolExecutor | None = None


def use_processes() -> None:
    """They start when they are first needed."""
    global _pool
    _pool = ProcessPoolExecutor(
        max_workers=max(1, min((os.cpu_count() or 1) - 1, MOST_PROCESSES)),
        mp_context=multiprocessing.get_context("spawn"),
        initializer=thinking_tasks.begin,
    )


def think(
    thought: Callable[Arguments, Thought], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Thought:
    retries = RETRIES
    while (pool := _pool) is not None:
        try:
            return pool.submit(thought, *args, **kwargs).result()
        except BrokenProcessPool:
            if _pool is pool:
                use_processes()
            if not retries:
                raise
            retries -= 1
    return thought(*args, **kwargs)
