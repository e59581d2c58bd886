"""An admin's abort."""

from lobby.tables.core import access, ending
from lobby.tables.core.change import changing
from lobby.tables.models import EndReason, Table


def abort(table_id: str) -> Table:
    with changing(table_id) as change:
        access.require_unfinished(change.table)
        change.log("abort")
        ending.call_off(change, EndReason.ADMIN)
    return change.table
