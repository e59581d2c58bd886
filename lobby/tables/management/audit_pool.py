"""Spreads the audit's replays over processes. They import this before Django is set up."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import django
from django.core.management import CommandError

Batch = TypeVar("Batch")
Found = TypeVar("Found")

SECONDS_FOR_A_BATCH = 300


def results(work: Callable[[Batch], Found], batches: Sequence[Batch], jobs: int) -> Iterator[Found]:
    """In the order of the batches. With one job it all runs in this process."""
    if jobs == 1:
        yield from map(work, batches)
        return
    with multiprocessing.get_context("spawn").Pool(jobs, _start) as pool:
        pending = pool.imap(work, batches)
        try:
            yield from (pending.next(SECONDS_FOR_A_BATCH) for _ in batches)
        except multiprocessing.TimeoutError:
            raise CommandError("A process of the audit has died or hangs.") from None


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    if hasattr(os, "nice"):
        os.nice(19)  # The site's moves come first.
    django.setup()
