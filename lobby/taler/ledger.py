"""The double-entry ledger. `transfer` is the only way that a Taler moves."""

from functools import partial

from django.db import IntegrityError, transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from lobby.bus import publish
from lobby.errors import Conflict, Invalid
from lobby.taler.models import Kind, Transfer, Wallet

BANK = "bank"
PLAYER_PREFIX = "player:"
POT_PREFIX = "pot:"
TOURNAMENT_PREFIX = "tournament:"


def player(user_id: int) -> str:
    return f"{PLAYER_PREFIX}{user_id}"


def pot(table_id: str) -> str:
    return f"{POT_PREFIX}{table_id}"


def tournament(tournament_id: str) -> str:
    return f"{TOURNAMENT_PREFIX}{tournament_id}"


def balance(user_id: int) -> int:
    return Wallet.objects.filter(user=user_id).values_list("balance", flat=True).first() or 0


def statement(user_id: int) -> QuerySet[Transfer]:
    """A player's transfers, the latest first."""
    account = player(user_id)
    return Transfer.objects.filter(Q(source=account) | Q(target=account)).order_by("-pk")


@transaction.atomic
def transfer(
    key: str,
    kind: Kind,
    source: str,
    target: str,
    amount: int,
    *,
    reason: str = "",
    admin_id: int | None = None,
) -> None:
    """Raises `Conflict` if the key has been used, and `Invalid` if a player cannot pay."""
    if amount <= 0 or source == target:
        raise ValueError("A transfer moves at least one Taler between two accounts.")
    try:
        Transfer.objects.create(
            key=key,
            kind=kind,
            source=source,
            target=target,
            amount=amount,
            reason=reason,
            admin_id=admin_id,
        )
    except IntegrityError as error:
        raise Conflict("booked_already", _("That has been booked already.")) from error
    if source.startswith(PLAYER_PREFIX):
        able = Wallet.objects.filter(user=_owner(source), balance__gte=amount)
        if not able.update(balance=F("balance") - amount):
            message = _("That takes %(amount)d Taler, and the balance is %(balance)d.")
            values = {"amount": amount, "balance": balance(_owner(source))}
            raise Invalid("unaffordable", message % values)
    if target.startswith(PLAYER_PREFIX):
        Wallet.objects.get_or_create(user_id=_owner(target))
        Wallet.objects.filter(user=_owner(target)).update(balance=F("balance") + amount)
    owners = [_owner(account) for account in (source, target) if account.startswith(PLAYER_PREFIX)]
    transaction.on_commit(partial(publish.to_people, owners, "taler"))


def _owner(account: str) -> int:
    return int(account.removeprefix(PLAYER_PREFIX))
