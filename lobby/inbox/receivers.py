from typing import Any

from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.inbox import notices, preferences
from lobby.inbox.models import Notice, Preferences


@receiver(signals.exporting)
def export_inbox(user: User, **_: Any) -> Json:
    chosen = preferences.of(user.pk)
    own = user.notices.order_by("pk")
    return {
        "notices": list(own.values("kind", "cause", "table", "facts", "at", "read_at")),
        "notice_settings": {
            "language": chosen.language,
            "turned_off": chosen.turned_off,
            "confirmed_address": chosen.confirmed_address,
        },
        "push_subscriptions": list(user.push_subscriptions.values("endpoint", "created_at")),
    }


@receiver(signals.deleting)
def delete_inbox(user: User, **_: Any) -> None:
    sent = Notice.objects.filter(sender=user)
    notices.mark_read(sent)
    sent.delete()
    user.notices.all().delete()
    user.push_subscriptions.all().delete()
    Preferences.objects.filter(user=user).delete()
