"""Getting up, giving up and leaving."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.tables import access, ending, seating, timing
from lobby.tables.change import Change, changing
from lobby.tables.models import Mode, Status, Table

FORGOTTEN_NAME = "Anonym"
# Longer than an offer lasts: a table's id is what keeps its secret from being used again.
OWNERLESS_TABLES_KEPT = timedelta(days=7)


def leave(table_id: str, user_id: int) -> Table:
    with changing(table_id) as change:
        index = access.own_seat(change.table, user_id)
        access.require_unfinished(change.table)
        if change.table.status == Status.WAITING:
            seating.get_up(change, index)
        else:
            walk_out(change, index)
    return change.table


def walk_out(change: Change, index: int) -> None:
    """Takes a person out of a running game. It costs only while another person still plays."""
    table = change.table
    change.log("leave", index)
    if not timing.is_contested(table):
        end_alone(change)
        return
    ending.lock_people(table)
    ending.penalise(table, index)
    if len(table.people) == 1:
        ending.settle(table, [1] * len(table.seats))
        table.people[0].wake()
        table.moved_at = change.now


def end_alone(change: Change) -> None:
    """Ends a table at which no two people play each other."""
    if change.table.settled:
        ending.lock_people(change.table)
        ending.finish_early(change)
    else:
        ending.call_off(change)


def rename(user_id: int, name: str) -> None:
    """Puts a new name on all of a person's seats. Locks tables, so hold no lock when you call."""
    for table in Table.objects.filter(players__user=user_id).only("seats"):
        if (seat := table.seat_of(user_id)) and seat.name != name:
            with changing(table.id) as change:
                if seat := change.table.seat_of(user_id):
                    seat.name = name


def forget(user: User) -> None:
    """For an account that goes: leaves its tables, and takes its name off every seat."""
    unfinished = Table.objects.filter(players__user=user, ended_at=None)
    for table_id in unfinished.values_list("id", flat=True):
        with suppress(Refused):
            leave(table_id, user.pk)
    rename(user.pk, FORGOTTEN_NAME)


@transaction.atomic
def drop_ownerless_tables() -> None:
    """Games against the computer whose guest has been cleaned up."""
    long_ago = clock.now() - OWNERLESS_TABLES_KEPT
    ownerless = Table.objects.filter(mode=Mode.COMPUTER, ended_at__lt=long_ago, players=None)
    Table.objects.filter(pk__in=list(ownerless.values_list("pk", flat=True)[:200])).delete()
