"""The site's clock. Everything that depends on the time asks here, so tests can hand one in."""

from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone


def now() -> datetime:
    moment = timezone.now()
    if settings.CLOCK_FILE:
        moment += timedelta(seconds=float(Path(settings.CLOCK_FILE).read_text() or 0))
    return moment


def seconds() -> float:
    """`now`, in seconds since 1970."""
    return now().timestamp()


def millis(moment: float) -> int:
    """Seconds as the milliseconds that browsers count in."""
    return round(moment * 1000)
