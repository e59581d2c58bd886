"""Agreement between processes, by way of one small table."""

from lobby.database.statements import Statements
from lobby.jobs.models import Mark


def take_turns(name: str, at: float = 0) -> Mark:
    """Waits until no other transaction holds this name, and holds it until this one ends."""
    return Mark.objects.select_for_update().get_or_create(name=name, defaults={"at": at})[0]


def claim_due(intervals: dict[str, int], now: float) -> list[str]:
    """The names whose interval has passed. Of several processes that ask, one gets each."""
    if not intervals:
        return []
    places = ", ".join(["%s"] * len(intervals))
    sql = f"SELECT name, at FROM {Mark._meta.db_table} WHERE name IN ({places})"
    last = {row[0]: row[1] for row in Statements().rows(sql, [*intervals])}
    claimed = []
    for name, interval in intervals.items():
        if name not in last:
            Mark.objects.get_or_create(name=name, defaults={"at": 0})
        at = last.get(name, 0)
        if abs(now - at) >= interval and Mark.objects.filter(name=name, at=at).update(at=now):
            claimed.append(name)
    return claimed
