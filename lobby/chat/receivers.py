from typing import Any

from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.chat.models import Mute
from lobby.contract import Json
from lobby.jobs import batches


@receiver(signals.exporting)
def export_chat(user: User, lazily: bool = False, **_: Any) -> Json:
    lines = user.chat_lines.order_by("pk").values("table", "text", "at")
    return {
        "chat": lines.iterator(200) if lazily else list(lines),
        "reports": list(user.reports.order_by("pk").values("line", "reason", "at")),
        "muted": list(user.mutes.values_list("muted__username", flat=True)),
    }


@receiver(signals.leaving)
def delete_lines_in_batches(user: User, **_: Any) -> None:
    batches.delete(user.chat_lines.all())


@receiver(signals.deleting)
def delete_chat(user: User, **_: Any) -> None:
    user.chat_lines.all().delete()
    user.reports.update(reporter=None)
    user.mutes.all().delete()
    Mute.objects.filter(muted=user).delete()
