"""Who is connected to a table, by a socket or by a recent API request. It never changes `seq`."""

from contextlib import suppress
from copy import copy

from django.conf import settings

from lobby import clock
from lobby.database import DatabaseDown, room
from lobby.database.statements import Statements
from lobby.errors import NotFound
from lobby.jobs import uptime
from lobby.tables.core import connections, deadlines, spectators, store
from lobby.tables.core.change import Change, changing
from lobby.tables.models import Presence, Table
from lobby.tables.seats import Seat

# A bot that polls would otherwise write at every request.
REQUESTS_NOTED_EVERY = 1.0
_COME = f"""
    INSERT INTO {Presence._meta.db_table} (table_id, user_id, process) VALUES (%s, %s, %s)
    ON CONFLICT DO NOTHING
"""
_GO = f"DELETE FROM {Presence._meta.db_table} WHERE table_id = %s AND user_id = %s AND process = %s"


def set_socket(
    table_id: str, user_id: int, process: str, connected: bool, *, silent_for: float = 0
) -> None:
    """Notes whether a web process holds a socket of this person to this table.

    If it holds none, `silent_for` says how many seconds ago it last heard one.
    """
    with suppress(NotFound), changing(table_id) as change:
        table = change.table
        Statements().run(_COME if connected else _GO, [table.id, user_id, process])
        seat = table.seat_of(user_id)
        before = copy(seat)
        if seat and connected:
            seat.online = True
            seat.wake()
        elif seat and seat.online and not connections.has_socket(table, user_id):
            _sign_off(change, seat, change.now - silent_for)
        if seat is None or seat.left:
            spectators.announce(table)
        # A spectator or a second tab changes nothing of the table itself.
        change.is_needed = seat != before or change.had_downtime


def answer_roll_call(table_id: str, user_id: int) -> None:
    """A socket of this person has just been heard, which a timeout may be waiting for."""
    with suppress(NotFound):
        if not _is_called(store.fetch(table_id), user_id, clock.seconds()):
            return
        with changing(table_id) as change:
            change.is_visible = change.had_downtime
            if seat := change.table.seat_of(user_id):
                seat.heard_at = change.now


def give_back_downtime(table_id: str) -> None:
    """Tells a table's sockets of the time that an outage has given back, before its next change."""
    with suppress(NotFound), changing(table_id) as change:
        change.is_needed = change.had_downtime


def note_request(table: Table, user_id: int) -> Table:
    """An API request about a table counts as being connected to it for a while."""
    seat, now = table.seat_of(user_id), clock.seconds()
    if seat is None or table.is_over:
        return table
    is_noted = seat.polled_until > now + settings.API_PRESENCE - REQUESTS_NOTED_EVERY
    if is_noted and not _is_called(table, user_id, now):
        return table
    try:
        return _count_request(table.id, user_id)
    except DatabaseDown as error:
        if not room.is_disk_full(error):
            raise
        return table  # It can still be read, and the time is given back as an outage.


def _count_request(table_id: str, user_id: int) -> Table:
    with changing(table_id) as change:
        seat = change.table.seat_of(user_id)
        change.is_visible = change.had_downtime or (seat is not None and seat.is_away(change.now))
        if seat is not None:
            connections.count_request(seat, change.now)
    return change.table


def _is_called(table: Table, user_id: int, now: float) -> bool:
    is_playing = any(seat.user == user_id for seat in table.people)
    return is_playing and deadlines.ran_out_unheard(table, now)


def _sign_off(change: Change, seat: Seat, last_heard: float) -> None:
    """Absence counts from the last message, but for the time since in which the site was down."""
    if last_heard < change.now - uptime.LONGEST_GAP:
        last_heard += sum(end - start for start, end in uptime.outages(last_heard, change.now))
    seat.online = False
    # The start sets `seen_at`, so this socket had gone silent before the game began.
    seat.missed_start |= max(last_heard, seat.heard_at) < seat.seen_at
    seat.seen_at = max(seat.seen_at, last_heard)
    deadlines.notice_lapsed_requests(change.table, change.now)
