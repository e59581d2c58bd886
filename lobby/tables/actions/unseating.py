"""Taking a banned player off the tables that have not started."""

from lobby.tables.core import seating
from lobby.tables.core.change import changing
from lobby.tables.models import Status, Table


def from_waiting_tables(user_id: int) -> None:
    """Their stake is returned. Hosting passes on, and a table with nobody else at it closes."""
    waiting = Table.objects.filter(players__user=user_id, status=Status.WAITING)
    for table_id in list(waiting.values_list("id", flat=True)):
        with changing(table_id) as change:
            index = change.table.index_of(user_id)
            if index is not None and change.table.status == Status.WAITING:
                seating.get_up(change, index)
