"""Large writes in small transactions, so that nobody's move waits for one."""

import time
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from django.db import connection
from django.db.models import QuerySet

from lobby import database

Item = TypeVar("Item")

# SQLite's writers do not queue: one that finds the lock taken sleeps for up to 25 ms at first.
SHORTEST_PAUSE = 0.03


def paced(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    """Yields `size` items at a time, and leaves the write lock free for half of the time."""
    pause = 0.0
    for start in range(0, len(items), size):
        if pause and connection.vendor == "sqlite" and not connection.in_atomic_block:
            until = time.monotonic() + pause
            # Now, since the pages of many batches at once would keep the disk from every commit.
            database.checkpoint()
            time.sleep(max(0.0, until - time.monotonic()))
        began = time.monotonic()
        yield items[start : start + size]
        pause = max(SHORTEST_PAUSE, time.monotonic() - began)


def delete(rows: QuerySet[Any], *, size: int = 100, at_most: int | None = None) -> None:
    """Finds the rows with no lock held. One that no longer matches by its turn is kept."""
    for keys in paced(list(rows.values_list("pk", flat=True)[:at_most]), size):
        rows.filter(pk__in=keys).delete()
