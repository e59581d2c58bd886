"""What a person says after a timeout: I am here, and I have read the notice."""

from lobby.tables.core import access
from lobby.tables.core.change import changing


def here(table_id: str, user_id: int) -> None:
    with changing(table_id) as change:
        change.table.seats[access.own_seat(change.table, user_id)].wake()


def dismiss_notice(table_id: str, user_id: int) -> None:
    with changing(table_id) as change:
        change.table.seats[access.own_seat(change.table, user_id)].notice = None
