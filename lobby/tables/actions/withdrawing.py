"""Taking back one invitation, by its person's name."""

from django.utils.translation import gettext as _

from lobby.accounts import names
from lobby.errors import Conflict
from lobby.tables.core import access, seating
from lobby.tables.core.change import changing
from lobby.tables.models import Table


def withdraw(table_id: str, user_id: int, name: str) -> Table:
    with changing(table_id) as change:
        table = change.table
        access.require_host(table, user_id)
        access.require_waiting(table)
        kept = {names.key(seat.name): n for n, seat in enumerate(table.seats) if not seat.ready}
        if names.key(name) not in kept:
            raise Conflict("not_invited", _("No invitation to this person is open here."))
        seating.get_up(change, kept[names.key(name)], by_host=True)
    return table
