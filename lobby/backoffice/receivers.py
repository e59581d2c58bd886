from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import User


@receiver(signals.deleting)
def take_name_out_of_history(user: User, **_: Any) -> None:
    kind = ContentType.objects.get_for_model(User)
    entries = LogEntry.objects.filter(content_type=kind, object_id=str(user.pk))
    entries.update(object_repr=f"#{user.pk}")
