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


def get_up(table_id: str, user_id: int) -> Table:
    """Leaves a waiting table. Unlike `leave`, it costs nothing if the game has just begun."""
    with changing(table_id) as change:
        index = access.own_seat(change.table, user_id)
        access.require_waiting(change.table)
        seating.get_up(change, index)
    return change.table
