"""Resigning: a loss, with the stake but without the leaver's penalty."""

from django.utils.translation import gettext as _

from lobby.errors import Conflict
from lobby.tables.core import access, deadlines, departure
from lobby.tables.core.change import changing
from lobby.tables.models import Table


def resign(table_id: str, user_id: int) -> Table:
    with changing(table_id) as change:
        table = change.table
        index = access.own_seat(table, user_id)
        access.require_running(table)
        if not deadlines.is_contested(table):
            raise Conflict("no_resigning", _("No other person plays here, so leaving is free."))
        if not access.may_resign(table):
            message = _("You can resign only at two seats with a bank or days, or in a tournament.")
            raise Conflict("no_resigning", message)
        departure.lose(change, index, "resigned")
    return table
