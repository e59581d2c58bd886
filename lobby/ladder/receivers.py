from typing import Any

from django.dispatch import receiver

from lobby.accounts import signals as accounts
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.ladder import awarding
from lobby.ladder.models import Award
from lobby.tables import signals as tables
from lobby.tables.core import store
from lobby.tables.models import Table


@receiver(tables.table_changed)
def award_at_the_end(table: Table, before: Json, **_: Any) -> None:
    """Not on `table_ended`, which comes before the last move's row is stored."""
    if "status" in before:
        awarding.award(table)


@receiver(accounts.exporting)
def export_badges(user: User, **_: Any) -> Json:
    awards = Award.objects.filter(user=user).order_by("pk")
    return {"badges": list(awards.values("at", "game", "badge", "table_id"))}


@receiver(accounts.deleting)
def delete_badges(user: User, **_: Any) -> None:
    store.lock_people([user.pk])
    Award.objects.filter(user=user).delete()
