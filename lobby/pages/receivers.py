"""Tells the bus whose pages a change of a table concerns. A move tells no hall."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from lobby.bus import publish
from lobby.tables import signals
from lobby.tables.fields import SeatsText
from lobby.tables.models import Row, Status, Table
from lobby.tables.seats import Seat

SHOWN_COLUMNS = frozenset({"status", "host_id", "listed"})


@receiver(signals.table_changed)
def tell_pages(table: Table, rows: Sequence[Row], before: dict[str, Any], **_: Any) -> None:
    if _looks_different(table, rows, before):
        if table.listed or "listed" in before:
            transaction.on_commit(partial(publish.to_hall, table.game, "tables"))
        _tell({seat.user for seat in (*table.seats, *_earlier_seats(before))}, "tables", table)
    elif "awaits_id" in before and table.kind.with_people:
        # A computer hands the turn back at once, and its game is still there to be played on.
        _tell({before["awaits_id"], table.awaits_id}, "turn", table)


def _looks_different(table: Table, rows: Sequence[Row], before: dict[str, Any]) -> bool:
    if not SHOWN_COLUMNS.isdisjoint(before) or any(row.move is None for row in rows):
        return True
    return table.status == Status.WAITING and _seating(_earlier_seats(before) or table.seats) != (
        _seating(table.seats)
    )


def _seating(seats: Sequence[Seat]) -> list[tuple[int | None, str, bool]]:
    return [(seat.user, seat.name, seat.ready) for seat in seats]


def _earlier_seats(before: dict[str, Any]) -> list[Seat]:
    stored = before.get("seats")
    return SeatsText.decoder.decode(stored) if isinstance(stored, str) else []


def _tell(people: set[Any], news: str, table: Table) -> None:
    user_ids = [user_id for user_id in people if isinstance(user_id, int)]
    transaction.on_commit(partial(publish.to_people, user_ids, news, table.id))
