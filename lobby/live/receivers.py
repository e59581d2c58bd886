"""A socket lasts no longer than the login that opened it."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from lobby.accounts.models import User
from lobby.bus import publish


@receiver(user_logged_out)
def close_at_logout(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user is not None and request.session.session_key:
        publish.log_out(user.pk, request.session.session_key)
