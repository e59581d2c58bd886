"""Banks of time: what is left of each, and booking what a decision has taken.

A decision's time is counted from `shown_until`, like any clock, so whatever stops or postpones a
clock does the same to a bank. It is booked on the seat when the decision ends.
"""

from lobby import clock
from lobby.jobs import uptime
from lobby.tables.core import deadlines, time_controls
from lobby.tables.models import Table


def setting(table: Table) -> dict[str, int] | None:
    if not table.bank_minutes:
        return None
    return {"minutes": table.bank_minutes, "increment": table.bank_increment}


def left_ms(table: Table, now: float) -> list[int | None] | None:
    """By seat, with None for a computer. None if the table has no bank."""
    if not table.bank_minutes:
        return None
    left = [time_controls.BANK.left(table, seat) for seat in table.seats]
    if table.to_move is not None:
        left[table.to_move] -= _running(table, now)
    return [
        None if seat.computer else clock.millis(max(0.0, seconds))
        for seat, seconds in zip(table.seats, left, strict=True)
    ]


def allow_for_downtime(table: Table, now: float) -> None:
    """For a table that is only read: it is given an outage back at its next change."""
    if (table.bank_minutes or table.days) and not table.is_over:
        for start, end in uptime.outages(table.credited_at, now):
            deadlines.give_back(table, start, end)
        table.credited_at = now


def has_run_out(table: Table, now: float) -> bool:
    countdown = deadlines.countdown(table, now) if table.bank_minutes else None
    return countdown is not None and countdown.ends <= _counted_until(table, now)


def book_time_taken(table: Table, now: float) -> None:
    """Call it before anything but a stop ends the mover's countdown. A second call adds nothing."""
    if table.bank_minutes and table.to_move is not None and (taken := _running(table, now)):
        table.seats[table.to_move].time_used += taken
        table.shown_until += taken


def book_decision(table: Table, now: float) -> None:
    """The person to move has decided in time, and gains the increment."""
    if table.to_move is not None and deadlines.countdown(table, now):
        book_time_taken(table, now)
        table.seats[table.to_move].time_used -= table.bank_increment


def _running(table: Table, now: float) -> float:
    """The seconds that the decision which is due has taken so far."""
    countdown = deadlines.countdown(table, now)
    if countdown is None:
        return 0.0
    return max(0.0, min(_counted_until(table, now), countdown.ends) - countdown.starts)


def _counted_until(table: Table, now: float) -> float:
    return now if table.stopped_at is None else table.stopped_at
