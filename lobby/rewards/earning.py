"""Earning a reward, and asking what has been earned."""

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import QuerySet, Sum

from lobby.accounts.models import User
from lobby.database.prepared import prepared
from lobby.rewards.models import LONGEST_KEY, Deed, Reward
from lobby.tables.core import store
from lobby.taler import ledger
from lobby.taler.models import Kind, Transfer

TRANSFER_PREFIX = "reward:"


def amount_for(deed: Deed, user: User | AnonymousUser | None = None) -> int:
    """What the deed earns this player. With 0, a page must promise nothing.

    Bots earn nothing, since they can stake nothing.
    """
    if isinstance(user, User) and user.is_bot:
        return 0
    amounts = {
        Deed.FIRST_WIN: settings.FIRST_WIN_TALER,
        Deed.LESSON: settings.LESSON_TALER,
        Deed.PUZZLE: settings.PUZZLE_TALER,
        Deed.DAILY: settings.DAILY_DEAL_TALER,
    }
    return max(0, amounts[deed])


@transaction.atomic
def earn(user: User, deed: Deed, key: str, *, table_id: str = "") -> Reward | None:
    """Notes the deed and pays for it, once for each key. Returns None if no Taler were earned now.

    `key` is "GAME:WHICH". This locks the player, so call it after a table's lock and before any
    other, or lock the player first yourself.
    """
    if not 0 < len(key) <= LONGEST_KEY:
        raise ValueError(f"A reward's key has 1 to {LONGEST_KEY} characters, unlike {key!r}.")
    # Read again under the lock: a guest may just have signed up, or an account have gone.
    stored = store.lock_people([user.pk]).get(user.pk)
    if stored is None or not stored.is_active:
        return None
    if Reward.objects.filter(user=stored, deed=deed, key=key).exists():
        return None
    reward = Reward(user=stored, deed=deed, key=key, table_id=table_id)
    reward.amount = amount_for(deed, stored)
    if not stored.is_guest:
        _pay(reward)
    reward.save()
    return reward if reward.amount else None


def collect(user: User) -> None:
    """Pays what was kept for a guest. The caller has locked the player."""
    for reward in _unpaid(user.pk):
        _pay(reward)
        reward.save(update_fields=["is_paid"])


@prepared
def _unpaid(user_id: int) -> QuerySet[Reward]:
    return Reward.objects.filter(user=user_id, is_paid=False).order_by("pk")


def earned(user: User | AnonymousUser, deed: Deed) -> set[str]:
    """The keys for which the player has done this deed, also where it paid nothing."""
    if not isinstance(user, User):
        return set()
    return set(Reward.objects.filter(user=user, deed=deed).values_list("key", flat=True))


def waiting(user: User | AnonymousUser) -> int:
    """The Taler that a guest has earned, and collects by signing up."""
    if not isinstance(user, User) or not user.is_guest:
        return 0
    unpaid = Reward.objects.filter(user=user, is_paid=False)
    return unpaid.aggregate(amount=Sum("amount"))["amount"] or 0


def key_paid_by(transfer: Transfer) -> str:
    """The key of the reward that this transfer paid, or "" for any other transfer."""
    return transfer.key.split(":", 3)[3] if transfer.key.startswith(TRANSFER_PREFIX) else ""


def _pay(reward: Reward) -> None:
    if reward.amount:
        ledger.transfer(
            f"{TRANSFER_PREFIX}{reward.user_id}:{reward.deed}:{reward.key}",
            Kind(reward.deed),
            ledger.BANK,
            ledger.player(reward.user_id),
            reward.amount,
        )
    reward.is_paid = True
