"""A person's friendships, blocks and cooldowns in their download, and when their account goes."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import Block, Cooldown, Friendship, User
from lobby.contract import Json


@receiver(signals.exporting)
def export_relations(user: User, **_: Any) -> Json:
    friendships = Friendship.objects.filter(Q(asker=user) | Q(asked=user))
    return {
        "challengers": user.challengers,
        "friendships": [
            {
                "asker": row.asker.username,
                "asked": row.asked.username,
                "asked_at": row.asked_at,
                "accepted_at": row.accepted_at,
            }
            for row in friendships.select_related("asker", "asked").order_by("pk")
        ],
        "blocked": [
            {"name": row.blocked.username, "at": row.at}
            for row in user.blocks.select_related("blocked").order_by("pk")
        ],
        "cooldowns": [
            {"name": row.asked.username, "of": row.of, "until": row.until}
            for row in Cooldown.objects.filter(asker=user).select_related("asked").order_by("pk")
        ],
    }


@receiver(signals.deleting)
def delete_relations(user: User, **_: Any) -> None:
    for model in (Friendship, Cooldown):
        model.objects.filter(Q(asker=user) | Q(asked=user)).delete()
    Block.objects.filter(Q(user=user) | Q(blocked=user)).delete()
