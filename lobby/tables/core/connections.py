"""What counts as being connected to a table: a socket, or a recent API request."""

from django.conf import settings

from lobby.tables.models import Presence, Table
from lobby.tables.seats import Seat


def has_socket(table: Table, user_id: int) -> bool:
    return Presence.objects.filter(table=table, user_id=user_id).exists()


def count_request(seat: Seat, now: float) -> None:
    if seat.is_away(now):
        seat.wake()
    seat.polled_until = now + settings.API_PRESENCE
