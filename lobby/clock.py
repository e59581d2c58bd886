"""The site's clock. Everything that depends on the time asks here, so tests can hand one in."""

import time
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone


def now() -> datetime:
    moment = timezone.now()
    return moment + timedelta(seconds=ahead()) if settings.CLOCK_FILE else moment


def ahead() -> float:
    """The seconds that a test has added to the machine's clock."""
    if not (name := settings.CLOCK_FILE):
        return 0.0
    with open(name, "rb", buffering=0) as file:
        return float(file.read() or 0)


def seconds() -> float:
    """`now`, in seconds since 1970."""
    return time.time() + ahead()


def millis(moment: float) -> int:
    """Seconds as the milliseconds that browsers count in."""
    return round(moment * 1000)
