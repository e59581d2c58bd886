"""What the inbox hears of accounts. A browser whose login has ended gets no more pushes."""

from typing import Any

from allauth.account.signals import password_changed, password_reset
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models import F
from django.dispatch import receiver
from django.http import HttpRequest

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.inbox import browsers, notices, preferences
from lobby.inbox.models import Notice, Preferences
from lobby.jobs import batches


@receiver(user_logged_out)
def end_push_here(request: HttpRequest, **_: Any) -> None:
    browsers.subscription_of(request).delete()


@receiver(user_logged_in)
def end_push_of_the_one_before(request: HttpRequest, user: User, **_: Any) -> None:
    browsers.subscription_of(request).exclude(user=user).delete()


@receiver([password_changed, password_reset])
def end_push_elsewhere(request: HttpRequest, user: User, **_: Any) -> None:
    user.push_subscriptions.exclude(pk__in=browsers.subscription_of(request)).delete()


@receiver(signals.banned)
def end_push_everywhere(user: User, **_: Any) -> None:
    user.push_subscriptions.all().delete()


@receiver(signals.address_changed)
def forget_earlier_address(user: User, **_: Any) -> None:
    earlier = Preferences.objects.filter(user=user).exclude(confirmed_address=user.email)
    earlier.update(confirmed_address="")


@receiver(signals.exporting)
def export_inbox(user: User, lazily: bool = False, **_: Any) -> Json:
    chosen = preferences.of(user.pk)
    fields = ("kind", "cause", "table", "facts", "at", "read_at")
    own = user.notices.order_by("pk").values(*fields, sent_by=F("sender__username"))
    return {
        "notices": own.iterator(200) if lazily else list(own),
        "notice_settings": {
            "language": chosen.language,
            "time_zone": chosen.zone,
            "turned_off": chosen.turned_off,
            "confirmed_address": chosen.confirmed_address,
        },
        "push_subscriptions": list(user.push_subscriptions.values("endpoint", "created_at")),
    }


@receiver(signals.leaving)
def delete_notices_in_batches(user: User, **_: Any) -> None:
    for rows in (user.notices.all(), Notice.objects.filter(sender=user)):
        batches.delete(rows, size=notices.REMOVED_AT_ONCE)


@receiver(signals.deleting)
def delete_inbox(user: User, **_: Any) -> None:
    Notice.objects.filter(sender=user).delete()
    user.notices.all().delete()
    user.push_subscriptions.all().delete()
    Preferences.objects.filter(user=user).delete()
