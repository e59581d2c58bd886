"""A player's tables, for their download."""

from collections.abc import Iterator, Sequence

from lobby.contract import Json
from lobby.tables.models import Table
from lobby.tables.reading import history, logs

READ_AT_ONCE = 10


def tables_of(user_id: int) -> Iterator[Json]:
    """The oldest first. Only a few are in memory at a time."""
    theirs = Table.objects.filter(players__user=user_id).order_by("created_at", "id")
    for table, record in _with_records(list(theirs.values_list("id", flat=True))):
        yield {
            "id": table.id,
            "mode": table.mode,
            "status": table.status,
            "end_reason": table.end_reason or None,
            "opened": table.created_at,
            "seat": table.index_of(user_id),
            "seat_notes": _notes(table, user_id),
            "result": table.result,
            "record": record,
        }


def records_of(ids: Sequence[str]) -> Iterator[Json]:
    """In the order given. A record's reader ignores the fields that name its table."""
    for table, record in _with_records(ids):
        yield {**record, "table": table.id, "ended": table.ended_at}


def _with_records(ids: Sequence[str]) -> Iterator[tuple[Table, Json]]:
    for start in range(0, len(ids), READ_AT_ONCE):
        batch = ids[start : start + READ_AT_ONCE]
        found = Table.objects.defer("state", "last_failure").in_bulk(batch)
        tables = [found[pk] for pk in batch if pk in found]
        log = logs.of(tables)
        for table in tables:
            yield table, history.record(table, logs.played(log[table.id]))


def _notes(table: Table, user_id: int) -> Json:
    """What a seat keeps of its person, beside their moves."""
    seat = table.seat_of(user_id)
    names = ("missed", "order", "seen_seq", "seen_line")
    return {name: value for name in names if (value := getattr(seat, name, None))}
