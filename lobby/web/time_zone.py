"""Pages show times in the reader's zone, which `site/time-zone.js` keeps in a cookie.

So the current zone is the reader's. Whatever counts the site's days must name the default zone.
"""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.formats import date_format

View = Callable[[HttpRequest], HttpResponseBase]

COOKIE = "zone"
_known_zones = cache(available_timezones)


class ReadersZone(ZoneInfo):
    """A zone that the reader's browser has named, as opposed to the site's."""


def of(request: HttpRequest) -> ReadersZone | None:
    name = request.COOKIES.get(COOKIE, "")
    return ReadersZone(name) if name and name in _known_zones() else None


def use_readers_zone(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        with timezone.override(of(request)):
            return get_response(request)

    return middleware


def written(moment: datetime, pattern: str) -> str:
    """A time of day in the reader's zone, or else in the site's zone and with its name."""
    local = timezone.localtime(moment)
    words = date_format(local, pattern)
    return words if isinstance(local.tzinfo, ReadersZone) else f"{words} {local.tzname()}"
