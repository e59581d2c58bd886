"""Deadlines for lists of tables."""

from collections.abc import Iterable

from lobby import clock
from lobby.jobs import uptime
from lobby.tables.core import deadlines, time_controls
from lobby.tables.models import Table

# The deadline in a list changes only with these columns, or with whose move it is.
DEADLINE_COLUMNS = ("turn_began_at", "calls", "stopped_at")


def listed_deadline(table: Table) -> float | None:
    """None under a live clock, which runs out faster than a list is read."""
    is_live = time_controls.of(table).is_live
    return None if is_live else deadlines.deadline(table, clock.seconds())


def with_downtime(tables: Iterable[Table]) -> list[Table]:
    """A table is given an outage back at its next change, so a list must allow for it itself.

    This changes the tables in memory only, and takes two queries at most.
    """
    found, now = list(tables), clock.seconds()
    if timed := [table for table in found if listed_deadline(table)]:
        outages = uptime.outages(min(table.credited_at for table in timed), now)
        for table in timed:
            for start, end in outages:
                if end > table.credited_at:
                    deadlines.give_back(table, max(start, table.credited_at), end)
            table.credited_at = now
    return found


def by_deadline(tables: Iterable[Table]) -> list[Table]:
    """The nearest first. Those with none keep their order, after all others."""
    now = clock.seconds()
    return sorted(
        with_downtime(tables), key=lambda table: deadlines.deadline(table, now) or float("inf")
    )
