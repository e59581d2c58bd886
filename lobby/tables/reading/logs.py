"""The logs of many tables at once, for the audit and a player's download."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from django.db import connection

from lobby.contract import Move
from lobby.tables.models import Row, Table


class Entry(NamedTuple):
    """A log row without its events, which are most of its size."""

    seq: int
    seat: int | None
    cause: str
    move: Move | None
    draws: list[str]


def of(tables: Sequence[Table]) -> dict[str, list[Entry]]:
    """Each table's log, up to the table as it was read. One query, past the ORM for speed."""
    logs: dict[str, list[Entry]] = {table.id: [] for table in tables}
    if not logs:
        return logs
    last = {table.id: table.seq for table in tables}
    decode = msgspec.json.decode
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT table_id, seq, seat, cause, move, draws FROM {Row._meta.db_table}"
            f" WHERE table_id IN ({', '.join(['%s'] * len(logs))}) ORDER BY table_id, seq",
            list(logs),
        )
        for table_id, seq, seat, cause, move, draws in cursor.fetchall():
            if seq <= last[table_id]:
                logs[table_id].append(Entry(seq, seat, cause, move and decode(move), decode(draws)))
    return logs


def played(log: list[Entry]) -> list[Entry]:
    """The start and the moves."""
    return [entry for entry in log if entry.move is not None or entry.cause == "start"]
