"""A socket lasts no longer than the login that opened it."""

from functools import partial
from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest

from lobby.accounts.models import User
from lobby.bus import publish


@receiver(user_logged_out)
def close_at_logout(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user is not None and request.session.session_key:
        publish.log_out(user.pk, request.session.session_key)


@receiver(post_save, sender=User)
def close_at_ban(instance: User, raw: bool, **_: Any) -> None:
    if not instance.is_active and not raw:
        transaction.on_commit(partial(publish.log_out, instance.pk))
