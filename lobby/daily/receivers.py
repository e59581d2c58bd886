from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F
from django.dispatch import receiver

from lobby.accounts import signals as accounts
from lobby.accounts.models import User
from lobby.bus import publish
from lobby.contract import Json
from lobby.daily import actions
from lobby.daily.models import Attempt
from lobby.tables import signals as tables
from lobby.tables.models import EndReason, Table


@receiver(tables.table_ended)
def book_first_attempt(table: Table, **_: Any) -> None:
    if not table.kind.is_daily or table.kind.is_practice:
        return
    if table.end_reason == EndReason.ADMIN and table.is_sealed:
        actions.void(table)
    else:
        actions.book(table)


@receiver(tables.table_changed)
def tell_halls(table: Table, before: dict[str, Any], **_: Any) -> None:
    if "status" in before and table.kind.is_daily:
        players = [seat.user for seat in table.seats if seat.user]
        transaction.on_commit(partial(publish.to_people, players, "daily"))
        if table.is_over and not table.kind.is_practice:
            transaction.on_commit(partial(publish.to_hall, table.game, "daily"))


@receiver(accounts.exporting)
def export_attempts(user: User, **_: Any) -> Json:
    attempts = Attempt.objects.filter(user=user).order_by("pk")
    fields = ("table", "outcome", "points", "advice", "struck_for")
    return {"daily": list(attempts.values(*fields, game=F("deal__game"), day=F("deal__day")))}


@receiver(accounts.deleting)
def forget_attempts(user: User, **_: Any) -> None:
    Attempt.objects.filter(user=user).delete()
