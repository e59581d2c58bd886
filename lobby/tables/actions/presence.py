"""Who is connected to a table, by a socket or by a recent API request. It never changes `seq`."""

from contextlib import suppress

from django.conf import settings

from lobby import clock
from lobby.errors import NotFound
from lobby.tables.core import connections
from lobby.tables.core.change import changing
from lobby.tables.models import Presence, Table

# A bot that polls would otherwise write at every request.
REQUESTS_NOTED_EVERY = 1.0


def set_socket(table_id: str, user_id: int, process: str, connected: bool) -> None:
    """Notes whether a web process holds a socket of this person to this table."""
    with suppress(NotFound), changing(table_id) as change:
        table = change.table
        if connected:
            Presence.objects.get_or_create(table=table, user_id=user_id, process=process)
        else:
            Presence.objects.filter(table=table, user_id=user_id, process=process).delete()
        seat = table.seat_of(user_id)
        change.is_visible = seat is not None
        if seat is None:
            return
        if connected:
            seat.online = True
            seat.wake()
        elif seat.online and not connections.has_socket(table, user_id):
            seat.online = False
            seat.seen_at = change.now


def note_request(table: Table, user_id: int) -> Table:
    """An API request about a table counts as being connected to it for a while."""
    seat = table.seat_of(user_id)
    if seat is None or table.is_over:
        return table
    if seat.polled_until > clock.seconds() + settings.API_PRESENCE - REQUESTS_NOTED_EVERY:
        return table
    with changing(table.id) as change:
        seat = change.table.seat_of(user_id)
        change.is_visible = seat is not None and seat.is_away(change.now)
        if seat is not None:
            connections.count_request(seat, change.now)
    return change.table
