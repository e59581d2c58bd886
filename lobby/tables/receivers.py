from functools import partial
from typing import Any

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.tables.actions import renaming
from lobby.tables.models import Table
from lobby.tables.reading import history


@receiver(post_save, sender=User)
def rename_seats(instance: User, created: bool, raw: bool, update_fields: Any, **_: Any) -> None:
    """A guest who signs up keeps their games, under the new name."""
    if created or raw or instance.deleted_at or "username" not in (update_fields or ["username"]):
        return
    transaction.on_commit(partial(renaming.rename, instance.pk, instance.username))


@receiver(signals.leaving)
def leave_tables(user: User, **_: Any) -> None:
    renaming.forget(user)


@receiver(signals.exporting)
def export_tables(user: User, **_: Any) -> Json:
    tables = Table.objects.filter(players__user=user).order_by("created_at")
    return {
        "tables": [
            {
                "id": table.id,
                "mode": table.mode,
                "status": table.status,
                "opened": table.created_at,
                "seat": table.index_of(user.pk),
                "result": table.result,
                "record": history.record(table),
            }
            for table in tables.iterator()
        ]
    }
