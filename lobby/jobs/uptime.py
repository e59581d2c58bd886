"""When the site was down.

Each web process queues `pulse` once a second. It runs only while a web process and a worker both
reach the database and Redis, and the disk has room, so a gap between two pulses is an outage. Gaps
are measured on the machine's clock, since a clock that a test sets forward is no outage.
"""

import time

from django.db import transaction
from django.db.models import QuerySet

from lobby import clock
from lobby.database.prepared import prepared
from lobby.jobs.models import Mark, Outage

PULSE = "pulse"
LONGEST_GAP = 2.5


def pulse() -> None:
    """It reads the time once, so a freeze at any point shows as a gap. It waits for no other."""
    last = Mark.objects.get_or_create(name=PULSE, defaults={"at": time.time()})[0].at
    now = time.time()
    unchanged = Mark.objects.filter(name=PULSE, at=last)
    if now - last <= LONGEST_GAP:
        unchanged.update(at=now)
        return
    ahead = clock.ahead()
    with transaction.atomic():
        if unchanged.update(at=now):
            Outage.objects.create(start=last + ahead, end=now + ahead)


def forget_the_future() -> None:
    """After the clock was set back: nothing has happened later than now."""
    now, machines_now = clock.seconds(), time.time()
    Outage.objects.filter(start__gt=now).delete()
    Outage.objects.filter(end__gt=now).update(end=now)
    Mark.objects.filter(name=PULSE, at__gt=machines_now).update(at=machines_now)


def has_pulsed() -> bool:
    return bool(_last_pulse())


def seconds_down() -> float:
    """How long the site has been down by now; 0 while it is alive."""
    pulses = _last_pulse()
    gap = time.time() - pulses[0][0] if pulses else 0.0
    return gap if gap > LONGEST_GAP else 0.0


def outages(since: float, now: float) -> list[tuple[float, float]]:
    """The downtime between two moments, in order and without overlap."""
    # The pulse is read first: an outage that it closes meanwhile then shows twice, not never.
    gap = seconds_down()
    spans = _outages_after(since)
    if gap:
        spans.append((now - gap, now))
    found = []
    for start, end in sorted(spans):
        if max(start, since) < min(end, now):
            found.append((max(start, since), min(end, now)))
            since = end
    return found


@prepared
def _last_pulse() -> QuerySet[Mark, tuple[float]]:
    return Mark.objects.filter(name=PULSE).values_list("at")


@prepared
def _outages_after(since: float) -> QuerySet[Outage, tuple[float, float]]:
    return Outage.objects.filter(end__gt=since).values_list("start", "end")
