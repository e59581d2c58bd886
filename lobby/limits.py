"""Limits on how often something may be asked, and on the JSON that asks."""

import sys
import time
from typing import Any

import msgspec
from django.conf import settings
from django.core.cache import cache
from django.utils.translation import gettext as _
from redis import RedisError

from lobby.database import is_lock_timeout, room
from lobby.errors import Invalid, NoRoom, TooFast, TooLarge, Unavailable

# A count outlives its window by this many seconds, for machines whose clocks differ.
KEPT_LONGER = 5


def spend(key: str, allowed: int, *, seconds: int) -> None:
    """Counts one use, across all processes. While Redis is down nothing is refused."""
    if not settings.RATE_LIMITS:
        return
    window = f"limit:{key.replace(' ', ':')}:{_window(seconds)}"
    try:
        used = 1 if cache.add(window, 1, seconds + KEPT_LONGER) else cache.incr(window)
    except (RedisError, ValueError):
        return
    if used > allowed:
        raise too_fast()


def too_fast() -> TooFast:
    return TooFast("too_fast", _("That was too fast. Wait a moment, and try again."))


def too_large() -> TooLarge:
    message = _("That is too large: a request may have at most %(size)d KB.")
    return TooLarge("too_large", message % {"size": settings.MAX_MESSAGE_BYTES // 1024})


def unavailable() -> Unavailable:
    """Call it while handling the database's error, which it puts into words."""
    error = sys.exception()
    if room.is_disk_full(error):
        message = _("The site's disk is full, so it cannot save anything now. Clocks stand still.")
        return NoRoom("unavailable", message)
    if is_lock_timeout(error):
        message = _("The site is too busy for this right now. Try again shortly.")
    else:
        message = _("The site cannot reach its database. Try again shortly.")
    return Unavailable("unavailable", message)


def parse_json(data: bytes) -> Any:
    if len(data) > settings.MAX_MESSAGE_BYTES:
        raise too_large()
    too_deep = False
    try:
        parsed = msgspec.json.decode(data)
    except RecursionError:
        too_deep = True
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise malformed(error) from error
    if too_deep or _is_deeper(parsed, settings.MAX_NESTING):
        message = _("JSON may be nested at most %(depth)d levels deep.")
        raise Invalid("too_deep", message % {"depth": settings.MAX_NESTING})
    return parsed


def malformed(cause: object) -> Invalid:
    return Invalid("malformed", _("The request is malformed: %(cause)s") % {"cause": cause})


def _window(seconds: int) -> int:
    return int(time.time() // seconds)


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in inside)
