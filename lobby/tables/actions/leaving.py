"""Getting up, giving up and leaving."""

from lobby.tables.core import access, departure, seating
from lobby.tables.core.change import changing
from lobby.tables.models import Status, Table


def leave(table_id: str, user_id: int) -> Table:
    with changing(table_id) as change:
        index = access.own_seat(change.table, user_id)
        access.require_unfinished(change.table)
        if change.table.status == Status.WAITING:
            seating.get_up(change, index)
        else:
            departure.walk_out(change, index)
    return change.table
