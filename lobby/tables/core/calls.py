"""Calling a person back to a table at which nobody is expected to stay: a slow or clockless one.

`Table.calls` holds the calls that are open. Signals say when one is made and when it ends, so a
move at a table with none costs nothing.
"""

from collections.abc import Sequence
from enum import IntFlag

from django.conf import settings

from lobby.tables import signals
from lobby.tables.core import time_controls
from lobby.tables.models import Row, Status, Table


class Call(IntFlag):
    TURN = 1  # the table has waited a while for a move
    REMINDER = 2  # the deadline is near
    START = 4  # the table is full, and waits for its host


def pending(table: Table, deadline: float) -> dict[Call, float]:
    """The calls that the person to move has yet to get, each with its time."""
    allowed = table.days * time_controls.DAY or settings.UNCLOCKED_MOVE
    times = {
        Call.TURN: table.moved_at + settings.YOUR_TURN_AFTER,
        Call.REMINDER: deadline - allowed * settings.REMINDER_SHARE,
    }
    return {call: at for call, at in times.items() if not is_open(table, call)}


def is_open(table: Table, call: Call) -> bool:
    return bool(table.calls & call.value)


def make(table: Table, call: Call, user_id: int | None, deadline: float | None = None) -> None:
    table.calls |= call.value
    signals.called.send(Table, table=table, call=call, user_id=user_id, deadline=deadline)


def end(table: Table, calls: Call) -> None:
    if ended := table.calls & calls.value:
        table.calls &= ~ended
        signals.calls_ended.send(Table, table=table, calls=Call(ended))


def review(table: Table, rows: Sequence[Row], now: float, *, still_waits: bool) -> None:
    """After a change. `still_waits` says whether time runs for the same person as before it."""
    has_moved = any(row.move is not None for row in rows)
    keeps_deadline = table.days and table.turn_began_at != now
    if not still_waits or (has_moved and not keeps_deadline):
        end(table, Call.TURN | Call.REMINDER)
    elif has_moved:
        end(table, Call.TURN)
    if not _awaits_its_host(table):
        end(table, Call.START)
    elif not is_open(table, Call.START):
        make(table, Call.START, table.host_id)


def _awaits_its_host(table: Table) -> bool:
    return (
        table.status == Status.WAITING
        and table.kind.starts == "host"
        and table.is_full
        and not time_controls.of(table).has_clock
    )
