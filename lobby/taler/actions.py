"""Taler from and to the bank: the starting balance, the daily bonus, and admins' corrections."""

from contextlib import suppress
from uuid import uuid4

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden, Invalid
from lobby.taler import ledger
from lobby.taler.models import Kind, Transfer

LARGEST_CORRECTION = 1_000_000


def welcome(user: User) -> None:
    """An account's starting balance, once. Guests have none, so that they can be deleted."""
    if settings.STARTING_TALER and not user.is_guest:
        with suppress(Conflict):
            _grant(f"welcome:{user.pk}", Kind.WELCOME, user, settings.STARTING_TALER)


def may_collect_bonus(user: User) -> bool:
    offered = bool(settings.DAILY_BONUS) and not user.is_guest
    return offered and not Transfer.objects.filter(key=_bonus_key(user)).exists()


def collect_bonus(user: User) -> int:
    if user.is_guest or not settings.DAILY_BONUS:
        raise Forbidden("no_bonus", _("There is no daily bonus for this account."))
    try:
        _grant(_bonus_key(user), Kind.BONUS, user, settings.DAILY_BONUS)
    except Conflict as error:
        raise Conflict("bonus_taken", _("You have collected today's bonus already.")) from error
    return settings.DAILY_BONUS


def correct(user: User, amount: int, reason: str, admin: User, key: str = "") -> None:
    """Gives Taler, or takes them if `amount` is negative. The same `key` books only once."""
    if user.is_guest:
        raise Invalid("guest", _("Guests have no Taler."))
    if not 0 < abs(amount) <= LARGEST_CORRECTION or not 0 < len(reason.strip()) <= 200:
        raise Invalid("bad_correction", _("A correction needs an amount and a short reason."))
    accounts = (ledger.BANK, ledger.player(user.pk))
    source, target = accounts if amount > 0 else reversed(accounts)
    ledger.transfer(
        f"correction:{key or uuid4().hex}",
        Kind.CORRECTION,
        source,
        target,
        abs(amount),
        reason=reason.strip(),
        admin_id=admin.pk,
    )


def _grant(key: str, kind: Kind, user: User, amount: int) -> None:
    ledger.transfer(key, kind, ledger.BANK, ledger.player(user.pk), amount)


def _bonus_key(user: User) -> str:
    return f"bonus:{user.pk}:{timezone.localdate(clock.now(), timezone.get_default_timezone())}"
