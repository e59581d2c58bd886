"""Allowances that only some outcomes use up. allauth's own count every form that is sent."""

from contextlib import suppress

from allauth.core import ratelimit
from django.http import HttpRequest
from redis import RedisError


def has_room(request: HttpRequest, action: str) -> bool:
    return bool(ratelimit.consume(request, action=action, dry_run=True))


def count(request: HttpRequest, action: str) -> None:
    """Call it once the thing has happened, which an outage of Redis must then not undo."""
    with suppress(RedisError):
        ratelimit.consume(request, action=action)
