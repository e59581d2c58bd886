"""Leaving a standing order for side decisions."""

from django.utils.translation import gettext as _

from lobby.contract import Json
from lobby.errors import Conflict, Invalid
from lobby.tables.core import access, standing_orders, store
from lobby.tables.core.change import changing
from lobby.tables.models import Table

ASK = "ask"  # no order


def leave_order(table_id: str, user_id: int, order: str) -> Table:
    with changing(table_id) as change:
        table = change.table
        seat = table.seats[access.own_seat(table, user_id)]
        access.require_running(table)
        names = [offered.name for offered in standing_orders.offered(table)]
        if not names:
            raise Conflict("no_orders", _("This table takes no standing orders."))
        if order not in (ASK, *names):
            message = _("A standing order is one of: %(choices)s.")
            raise Invalid("bad_order", message % {"choices": ", ".join([ASK, *names])})
        seat.order = "" if order == ASK else order
        change.is_visible = change.had_downtime  # The others are not told.
    return table


def choices(table_id: str, user_id: int) -> Json:
    """This person's order, and those on offer, in the language that is active."""
    table = store.fetch(table_id)
    seat = table.seats[access.own_seat(table, user_id)]
    ask = {"name": ASK, "label": _("Ask me"), "help": _("The table waits for each decision.")}
    offered = [
        {"name": order.name, "label": str(order.label), "help": str(order.help)}
        for order in standing_orders.offered(table)
    ]
    return {"order": seat.order or ASK, "offered": [ask, *offered]}
