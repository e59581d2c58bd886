"""Sitting down at a waiting table."""

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Conflict
from lobby.tables.core import access, ending, seating
from lobby.tables.core.change import changing
from lobby.tables.models import Table


def join(table_id: str, user: User, share: str = "") -> Table:
    """Sits down, on a free seat or one that is kept for you. Asking twice does no harm."""
    with changing(table_id) as change:
        table = change.table
        access.require_waiting(table)
        seat = table.seat_of(user.pk)
        if seat is None and len(table.seats) >= table.size:
            raise Conflict("full", _("This table is full."))
        if seat is None or not seat.ready:
            ending.lock_people(table, user.pk)
            seating.sit_down(change, user, share)
            seating.start_if_all_are_there(change)
    return table
