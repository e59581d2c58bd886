"""Keeps `last_seen` current, at one write a minute for each player."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.http import HttpRequest, HttpResponseBase

from lobby import clock
from lobby.accounts.models import User
from lobby.database import DatabaseDown

View = Callable[[HttpRequest], HttpResponseBase]

PRECISION = timedelta(minutes=1)
STILL_ONLINE = PRECISION + timedelta(minutes=1)


def note_visits(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        # Pages can still be read on a full disk. Any other fault the view meets, and tells.
        with suppress(*DatabaseDown):
            if isinstance(request.user, User):
                _note(request, request.user)
        return get_response(request)

    return middleware


def _note(request: HttpRequest, user: User) -> None:
    now, before = clock.now(), user.last_seen
    if before and now - before < PRECISION:
        return
    User.objects.filter(pk=user.pk).update(last_seen=now)
    user.last_seen = now
    if before and before.date() != now.date():
        # Saving the session renews it, so whoever keeps coming stays logged in.
        request.session.modified = True
