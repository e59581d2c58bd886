"""Asking for a pause, refusing it, and ending one."""

from django.utils.translation import gettext as _

from lobby.errors import Conflict
from lobby.tables.core import access, deadlines, time_controls
from lobby.tables.core.change import changing


def pause(table_id: str, user_id: int, on: bool) -> None:
    with changing(table_id) as change:
        table = change.table
        seat = table.seats[access.own_seat(table, user_id)]
        access.require_running(table)
        if not time_controls.of(table).has_clock or not deadlines.is_contested(table):
            raise Conflict("no_clock", _("No clock runs at this table."))
        # Once a pause has ended, the next one needs everyone's word again.
        ends_a_pause = not on and deadlines.why_stopped(table, change.now) == "paused"
        for other in table.people if ends_a_pause else [seat]:
            other.wants_pause, other.pause_refused_by = on, None


def refuse(table_id: str, user_id: int) -> None:
    """A pause needs everyone, so one no ends the request. Those who asked are told whose it was."""
    with changing(table_id) as change:
        table = change.table
        access.own_seat(table, user_id)
        access.require_running(table)
        for seat in table.people:
            if seat.wants_pause:
                seat.wants_pause, seat.pause_refused_by = False, user_id
