"""Parting two people at the tables where they wait together, once one has blocked the other."""

from contextlib import suppress

from lobby.errors import NotFound
from lobby.tables import signals
from lobby.tables.core import seating
from lobby.tables.core.change import changing
from lobby.tables.models import Status, Table


def separate(blocker_id: int, blocked_id: int) -> None:
    """A host frees the other's seat; anybody else gets up. Locks tables, so hold no lock.

    A game that has started is played on, and a tournament's table, which has no host, stays.
    """
    waiting = Table.objects.filter(status=Status.WAITING).exclude(host_id=None)
    shared = waiting.filter(players__user=blocker_id).filter(players__user=blocked_id)
    for table_id in list(shared.values_list("id", flat=True)):
        with suppress(NotFound), changing(table_id) as change:
            table = change.table
            own, theirs = table.index_of(blocker_id), table.index_of(blocked_id)
            if table.status != Status.WAITING or own is None or theirs is None:
                continue
            if table.host_id == blocker_id:
                freed = table.seats[theirs]
                # By the host's word, a rematch would start at once against computers.
                seating.get_up(change, theirs, by_host=table.kind.is_challenge)
                if freed.is_staying_person and freed.is_away(change.now):
                    signals.seat_lost.send(Table, table=table, user_id=blocked_id, why="host")
            else:
                seating.get_up(change, own)
