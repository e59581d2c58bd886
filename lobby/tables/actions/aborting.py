"""An abort by an admin, or by a tournament."""

from lobby.tables.core import access, ending
from lobby.tables.core.change import changing
from lobby.tables.models import EndReason, Status, Table


def abort(table_id: str) -> Table:
    with changing(table_id) as change:
        access.require_unfinished(change.table)
        change.log("abort")
        ending.call_off(change, EndReason.ADMIN)
    return change.table


def abort_if_waiting(table_id: str, reason: EndReason) -> None:
    with changing(table_id) as change:
        change.is_needed = change.table.status == Status.WAITING
        if change.is_needed:
            change.log("abort")
            ending.call_off(change, reason)
