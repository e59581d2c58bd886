"""`game_over`: a game has ended, or a seat was lost, while its person was away."""

from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from lobby import clock
from lobby.contract import Json
from lobby.inbox import notices
from lobby.inbox.models import Kind, Notice
from lobby.tables import signals
from lobby.tables.models import EndReason, Row, Table
from lobby.tables.seats import Seat
from lobby.turns import end_words

# Whoever adds the first row of a change with one of these causes has done it, and knows.
OWN_DOING = ("person", "leave", "resign")
DECLINED = ("challenge_declined", "rematch_declined")


@receiver(signals.table_changed)
def tell_the_absent(table: Table, rows: Sequence[Row], before: Json, **_: Any) -> None:
    if "status" in before and table.is_over:
        _tell_of_end(table, rows)
    elif rows and rows[-1].move is None and table.state and not table.is_over:
        _tell_of_departure(table, rows[-1], is_decided="settled" in before and table.settled)


@receiver(signals.seat_lost)
def tell_of_lost_seat(table: Table, user_id: int, why: str, **_: Any) -> None:
    _send(table, user_id, end_words.SEAT_LOST, why)


@receiver(signals.looked)
def settle(table: Table, user_id: int, **_: Any) -> None:
    notices.settle(table.id, [Kind.GAME_OVER], user_id)


def _tell_of_end(table: Table, rows: Sequence[Row]) -> None:
    # No deadline can be missed any more.
    notices.settle(table.id, [Kind.REMINDER])
    if not table.state:
        if table.end_reason in (EndReason.IDLE, EndReason.ADMIN) and not table.kind.is_search:
            _tell_if_away(table, _yet_to_be_told(table), end_words.TABLE_CLOSED)
        return
    doer = rows[0].seat if rows and rows[0].cause in OWN_DOING else None
    others = [seat for index, seat in enumerate(table.seats) if index != doer]
    _tell_if_away(table, [seat for seat in others if seat.is_staying_person], end_words.GAME_ENDED)
    for row in rows[1:]:
        if row.cause == "leave" and row.seat is not None:
            _send(table, table.seats[row.seat].user, end_words.SEAT_LOST, "absent")


def _yet_to_be_told(table: Table) -> list[Seat]:
    """A no can close a table at once, and word of that would replace the push of the no."""
    if table.days or table.end_reason != EndReason.IDLE:
        return table.people
    refusals = Notice.objects.filter(subject=table.id, cause__in=DECLINED, read_at=None)
    told = set(refusals.values_list("user", flat=True))
    return [seat for seat in table.people if seat.user not in told]


def _tell_of_departure(table: Table, row: Row, *, is_decided: bool) -> None:
    if row.cause == "flag" and row.seat is not None:
        _tell_if_away(table, [table.seats[row.seat]], end_words.SEAT_LOST, "out_of_time")
    if is_decided:
        _tell_if_away(table, table.people, end_words.RIVALS_LEFT)


def _tell_if_away(table: Table, seats: Sequence[Seat], cause: str, why: str = "") -> None:
    now = clock.seconds()
    for seat in seats:
        if seat.is_away(now):
            _send(table, seat.user, cause, why)


def _send(table: Table, user_id: int | None, cause: str, why: str) -> None:
    assert user_id is not None
    facts = {"why": why} if why else {}
    notices.send(user_id, Kind.GAME_OVER, cause, table_id=table.id, facts=facts)
