"""Coming to a tournament's table by the API."""

from lobby import clock
from lobby.tables.actions import presence
from lobby.tables.core import deadlines, seating
from lobby.tables.core.change import changing
from lobby.tables.models import Status, Table


def arrive(table: Table, user_id: int) -> Table:
    """The last to come gets the game that has begun, and need not wait for the table's job."""
    table = presence.note_request(table, user_id)
    if table.status != Status.WAITING or not deadlines.is_complete(table, clock.seconds()):
        return table
    with changing(table.id) as change:
        change.is_needed = change.table.status == Status.WAITING
        if change.is_needed:
            seating.start_if_all_are_there(change)
    return change.table
