"""When a password changes or a token goes, its owner's sockets must show their login anew."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase

from lobby.accounts.models import ApiToken, User
from lobby.bus import publish

View = Callable[[HttpRequest], HttpResponseBase]

_lapsed: ContextVar[set[int] | None] = ContextVar("lapsed", default=None)


def close_sockets_last(get_response: View) -> View:
    """Waits for the answer, whose new cookie the same browser's other tabs reconnect with."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        lapsed: set[int] = set()
        before = _lapsed.set(lapsed)
        try:
            return get_response(request)
        finally:
            _lapsed.reset(before)
            for user_id in lapsed:
                publish.close_sockets(user_id)

    return middleware


@receiver(post_save, sender=User)
def at_new_password(instance: User, created: bool, **_: Any) -> None:
    # Django keeps this from `set_password` until the end of `save`.
    if not created and getattr(instance, "_password", None) is not None:
        _lapse(instance.pk)


@receiver(post_delete, sender=ApiToken)
def at_revocation(instance: ApiToken, **_: Any) -> None:
    _lapse(instance.user_id)


@receiver(post_delete, sender=User)
def at_deletion(instance: User, **_: Any) -> None:
    _lapse(instance.pk)


def _lapse(user_id: int) -> None:
    lapsed = _lapsed.get()
    transaction.on_commit(partial(publish.close_sockets if lapsed is None else lapsed.add, user_id))
