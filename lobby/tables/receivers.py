from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from lobby.accounts import names, signals
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.tables import signals as tables
from lobby.tables.actions import rematch, renaming, separating, unseating
from lobby.tables.core import seating
from lobby.tables.models import Row, Table
from lobby.tables.reading import export

names.reserve(renaming.FORGOTTEN_NAME, *seating.COMPUTER_NAMES)


@receiver(signals.renamed)
def show_new_name(user: User, **_: Any) -> None:
    transaction.on_commit(partial(renaming.rename, user.pk, user.username))


@receiver(signals.banned)
def leave_waiting_tables(user: User, **_: Any) -> None:
    transaction.on_commit(partial(unseating.from_waiting_tables, user.pk))


@receiver(signals.blocked)
def part_at_waiting_tables(user: User, other: User, **_: Any) -> None:
    transaction.on_commit(partial(separating.separate, user.pk, other.pk))


@receiver(tables.table_changed)
def follow_rematch(table: Table, rows: list[Row], before: Json, **_: Any) -> None:
    """The end board of the game before hears who sits down, and of the start and the end."""
    if table.previous_id and ("status" in before or (rows and not table.state)):
        transaction.on_commit(partial(rematch.tell_previous_table, table.previous_id), robust=True)


@receiver(signals.leaving)
def leave_tables(user: User, **_: Any) -> None:
    renaming.forget(user)


@receiver(signals.exporting)
def export_tables(user: User, lazily: bool = False, **_: Any) -> Json:
    rows = export.tables_of(user.pk)
    return {"tables": rows if lazily else list(rows)}
