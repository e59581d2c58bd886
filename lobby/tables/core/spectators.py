"""Who watches a table. The list has a message of its own, so that a move never pays for it."""

from functools import partial

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from lobby import clock
from lobby.accounts.models import User
from lobby.bus import publish
from lobby.database.prepared import prepared
from lobby.tables.models import Presence, Table

MOST_NAMED = 20
_START = '{"t":"spectators"'


def message(table: Table) -> str:
    """Everybody with a socket to this table who has no seat there, not even a kept one."""
    playing = [seat.user for seat in table.seats if seat.user is not None and not seat.left]
    people = [{"user": pk, "name": name} for pk, name in _connected(table.id) if pk not in playing]
    listed = {"count": len(people), "people": people[:MOST_NAMED]}
    now = clock.millis(clock.seconds())
    return msgspec.json.encode({"t": "spectators", **listed, "now": now}).decode()


def is_message(text: str) -> bool:
    return text.startswith(_START)


def announce(table: Table) -> None:
    """Call it with the table locked, so that the list with the later time is the later one."""
    transaction.on_commit(partial(publish.to_table, table.id, message(table)))


@prepared
def _connected(table_id: str) -> QuerySet[User, tuple[int, str]]:
    present = Presence.objects.filter(table=table_id).values("user_id")
    return User.objects.filter(pk__in=present).order_by("username").values_list("pk", "username")
