"""A tournament's table has waited long enough, and whoever is missing loses their seat."""

from lobby.tables.core import ending, seating
from lobby.tables.core.change import Change


def unseat_missing(change: Change) -> None:
    """Whoever came while others never did has done their part, even if their phone now sleeps."""
    table = change.table
    away = [seat for seat in table.seats if seat.is_away(change.now)]
    missing = [seat for seat in away if seat.missed_start] or away
    ending.lock_people(table)
    for seat in missing:
        change.log("leave", table.seats.index(seat))
        table.seats.remove(seat)
    seating.go_on_without_forfeiters(change, waits=False)
