from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.taler import actions, ledger


@receiver(post_save, sender=User)
def welcome_new_account(instance: User, raw: bool, update_fields: Any, **_: Any) -> None:
    if not raw and "is_guest" in (update_fields or ["is_guest"]):
        actions.welcome(instance)


@receiver(signals.exporting)
def export_taler(user: User, **_: Any) -> Json:
    transfers = ledger.statement(user.pk).values(
        "at", "kind", "source", "target", "amount", "reason"
    )
    return {"taler": {"balance": ledger.balance(user.pk), "transfers": list(transfers)}}
