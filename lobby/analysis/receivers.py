from typing import Any

from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.analysis.models import Line
from lobby.contract import Json
from lobby.tables.core import store


@receiver(signals.exporting)
def export_lines(user: User, lazily: bool = False, **_: Any) -> Json:
    lines = Line.objects.filter(owner=user).order_by("saved_at")
    rows = lines.values("id", "game", "name", "saved_at", "table_id", "tree")
    return {"analyses": rows.iterator(5) if lazily else list(rows)}


@receiver(signals.deleting)
def delete_lines(user: User, **_: Any) -> None:
    store.lock_people([user.pk])
    Line.objects.filter(owner=user).delete()
