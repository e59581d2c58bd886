"""A player's tables, for their download."""

from collections.abc import Iterator

from lobby.contract import Json
from lobby.tables.models import Table
from lobby.tables.reading import history, logs

READ_AT_ONCE = 10


def tables_of(user_id: int) -> Iterator[Json]:
    """The oldest first. Only a few are in memory at a time."""
    theirs = Table.objects.filter(players__user=user_id).order_by("created_at", "id")
    ids = list(theirs.values_list("id", flat=True))
    for start in range(0, len(ids), READ_AT_ONCE):
        batch = Table.objects.filter(pk__in=ids[start : start + READ_AT_ONCE])
        tables = list(batch.defer("state", "last_failure").order_by("created_at", "id"))
        log = logs.of(tables)
        for table in tables:
            yield {
                "id": table.id,
                "mode": table.mode,
                "status": table.status,
                "end_reason": table.end_reason or None,
                "opened": table.created_at,
                "seat": table.index_of(user_id),
                "result": table.result,
                "record": history.record(table, logs.played(log[table.id])),
            }
