"""Saying no to a seat that is kept for you."""

from django.utils.translation import gettext as _

from lobby.errors import Conflict
from lobby.tables.core import access, invitations, seating
from lobby.tables.core.change import changing
from lobby.tables.models import Table


def decline(table_id: str, user_id: int) -> Table:
    with changing(table_id) as change:
        invitations.require_not_void(change.table, user_id, change.now)
        access.require_waiting(change.table)
        index = access.seat_index(change.table, user_id)
        if change.table.seats[index].ready:
            raise Conflict("seated", _("You have sat down already. Get up instead."))
        seating.get_up(change, index)
    return change.table
