"""When a password changes or a token goes, its owner's sockets must prove their login again."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase

from lobby.accounts.models import ApiToken, User
from lobby.bus import publish

View = Callable[[HttpRequest], HttpResponseBase]

_pending: ContextVar[set[int] | None] = ContextVar("sockets to close", default=None)


def close_sockets_last(get_response: View) -> View:
    """Closes them after the response, so that the browser's other tabs have the new cookie."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        pending: set[int] = set()
        before = _pending.set(pending)
        try:
            return get_response(request)
        finally:
            _pending.reset(before)
            for user_id in pending:
                publish.close_sockets(user_id)

    return middleware


@receiver(post_delete, sender=ApiToken)
def at_revocation(instance: ApiToken, **_: Any) -> None:
    recheck_sockets(instance.user_id)


@receiver(post_delete, sender=User)
def at_deletion(instance: User, **_: Any) -> None:
    recheck_sockets(instance.pk)


def recheck_sockets(user_id: int) -> None:
    """Has the player's sockets reconnect, which fails for those whose login has ended."""
    pending = _pending.get()
    transaction.on_commit(
        partial(publish.close_sockets if pending is None else pending.add, user_id)
    )
