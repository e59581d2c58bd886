"""The balance and the daily bonus, in the masthead."""

from typing import Any

from django.conf import settings

from lobby.accounts.models import User
from lobby.taler import actions, ledger

TEMPLATE = "parts/purse.html"


def context(user: User) -> dict[str, Any]:
    bonus = settings.DAILY_BONUS if actions.may_collect_bonus(user) else 0
    return {"balance": ledger.balance(user.pk), "bonus": bonus}
