from typing import Any

from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.rewards import earning
from lobby.rewards.models import Reward
from lobby.tables.core import store


@receiver(signals.signed_up)
def pay_what_was_kept(user: User, **_: Any) -> None:
    earning.collect(user)


@receiver(signals.exporting)
def export_rewards(user: User, lazily: bool = False, **_: Any) -> Json:
    rewards = Reward.objects.filter(user=user).order_by("pk")
    rows = rewards.values("at", "deed", "key", "amount", "is_paid", "table_id")
    return {"rewards": rows.iterator(200) if lazily else list(rows)}


@receiver(signals.deleting)
def delete_rewards(user: User, **_: Any) -> None:
    store.lock_people([user.pk])
    Reward.objects.filter(user=user).delete()
