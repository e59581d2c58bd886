from typing import Any

from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.taler import actions, ledger


@receiver(signals.signed_up)
def grant_starting_balance(user: User, **_: Any) -> None:
    actions.welcome(user)


@receiver(signals.exporting)
def export_taler(user: User, lazily: bool = False, **_: Any) -> Json:
    transfers = ledger.statement(user.pk).values(
        "at", "kind", "source", "target", "amount", "reason"
    )
    rows = transfers.iterator(200) if lazily else list(transfers)
    return {"taler": {"balance": ledger.balance(user.pk), "transfers": rows}}
