"""Sitting down at a waiting table."""

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Conflict
from lobby.tables.core import access, blocks, connections, ending, invitations, seating
from lobby.tables.core.change import changing
from lobby.tables.models import Table


def join(table_id: str, user: User, share: str = "", *, by_api: bool = False) -> Table:
    """Sits down, on a free seat or one that is kept for you. Asking twice does no harm."""
    with changing(table_id) as change:
        table = change.table
        invitations.require_not_void(table, user.pk, change.now)
        access.require_waiting(table)
        seat = table.seat_of(user.pk)
        if seat is None and len(table.seats) >= table.size:
            raise _no_free_seat(table)
        if seat is None or not seat.ready:
            ending.lock_people(table, user.pk)
            blocks.require_none(user.pk, {it.user: it.name for it in table.seats if it.user})
            seating.sit_down(change, user, share)
            if by_api and table.kind.is_challenge:
                # The request counts as being connected, so its answer shows the game started.
                connections.count_request(table.seats[-1], change.now)
            seating.start_if_all_are_there(change)
    return table


def _no_free_seat(table: Table) -> Conflict:
    if invitations.open_ones(table):
        return Conflict("full", _("The remaining seats are kept for others."))
    return Conflict("full", _("This table is full."))
