"""After a request is declined or withdrawn, the next one to that person waits."""

from datetime import timedelta
from math import ceil

from django.conf import settings
from django.utils.translation import ngettext

from lobby import clock
from lobby.accounts.models import Cooldown, User
from lobby.errors import TooFast


def begin(asker_id: int, asked_id: int, of: Cooldown.Of) -> None:
    until = clock.now() + timedelta(seconds=settings.ASK_AGAIN_AFTER)
    Cooldown.objects.filter(asker=asker_id, until__lte=clock.now()).delete()
    Cooldown.objects.bulk_create(
        [Cooldown(asker_id=asker_id, asked_id=asked_id, of=of, until=until)],
        update_conflicts=True,
        unique_fields=["asker", "asked", "of"],
        update_fields=["until"],
    )


def require_over(asker_id: int, asked: User, of: Cooldown.Of) -> None:
    """Raises `TooFast`, which says how long is left."""
    now = clock.now()
    if found := Cooldown.objects.filter(asker=asker_id, asked=asked, of=of, until__gt=now).first():
        minutes = ceil((found.until - now) / timedelta(minutes=1))
        message = ngettext(
            "You can ask %(name)s again in %(count)d minute.",
            "You can ask %(name)s again in %(count)d minutes.",
            minutes,
        )
        raise TooFast("asked_recently", message % {"name": asked.username, "count": minutes})
