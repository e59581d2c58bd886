"""The site's days: midnight to midnight in its time zone, so 23, 24 or 25 hours long."""

import math
from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.utils import timezone

from lobby import clock

ONE_DAY = timedelta(days=1)


def today() -> date:
    return timezone.localdate(clock.now(), timezone.get_default_timezone())


def end_of(day: date) -> datetime:
    """In UTC, where adding hours means hours that elapse."""
    midnight = datetime.combine(day + ONE_DAY, time(), timezone.get_default_timezone())
    return midnight.astimezone(UTC)


def minutes_left() -> int:
    """Of today, rounded up."""
    return math.ceil((end_of(today()) - clock.now()).total_seconds() / 60)


def close_of(day: date) -> datetime:
    return end_of(day) + timedelta(seconds=settings.DAILY_OVERTIME)
