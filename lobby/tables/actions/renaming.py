"""A person's name on their seats: a new one, or none once their account goes."""

from contextlib import suppress

from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.tables.actions import leaving
from lobby.tables.core.change import changing
from lobby.tables.models import Table

FORGOTTEN_NAME = "Anonym"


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
            leaving.leave(table_id, user.pk)
    rename(user.pk, FORGOTTEN_NAME)
