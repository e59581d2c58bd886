"""A table whose last change lies in the future, because the system clock was set back."""

from django.db.models import Q

from lobby.tables.models import Table

# The clocks of two machines may differ by this many seconds.
TOLERANCE = 2.0

# Every moment that a table or a seat keeps, in seconds since 1970.
TABLE_MOMENTS = (
    "moved_at",
    "shown_until",
    "turn_began_at",
    "stopped_at",
    "credited_at",
    "company_since",
)
SEAT_MOMENTS = ("sat_at", "seen_at", "polled_until", "heard_at", "roll_called_at")


def in_the_future(now: float) -> Q:
    return Q(moved_at__gt=now + TOLERANCE) | Q(credited_at__gt=now + TOLERANCE)


def bring_to_the_present(table: Table, now: float) -> bool:
    """Goes on as if its last change had just happened, so that nobody loses time by it."""
    ahead = max(table.moved_at, table.credited_at) - now
    if ahead <= TOLERANCE:
        return False
    _move_back(table, TABLE_MOMENTS, ahead)
    for seat in table.seats:
        _move_back(seat, SEAT_MOMENTS, ahead)
    table.leased_until = 0
    return True


def _move_back(holder: object, names: tuple[str, ...], seconds: float) -> None:
    for name in names:
        if moment := getattr(holder, name):
            setattr(holder, name, moment - seconds)
