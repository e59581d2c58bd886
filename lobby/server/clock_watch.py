"""Notices a system clock that was set back, and mends what now lies in the future."""

import logging
import time
from contextlib import suppress

from lobby import clock
from lobby.errors import NotFound
from lobby.jobs import uptime
from lobby.jobs.models import Mark
from lobby.metrics.models import SocketCount
from lobby.review.actions import LOST_AFTER
from lobby.review.models import MasterReview, Review
from lobby.tables.core import clock_set_back
from lobby.tables.core.change import changing
from lobby.tables.core.connections import WEB_PROCESS
from lobby.tables.due.leases import RUNNING_LEASE_SECONDS
from lobby.tables.models import Table

logger = logging.getLogger(__name__)

TABLES_AT_ONCE = 200


class ClockWatch:
    def __init__(self) -> None:
        self._lead = float("-inf")  # of the site's clock over one that never goes back
        self._needs_mending = True  # It may have been set back while the site was down.

    def look(self) -> None:
        lead = clock.seconds() - time.monotonic()
        self._needs_mending |= lead < self._lead - clock_set_back.TOLERANCE
        self._lead = lead
        if self._needs_mending:
            _mend_moments()
            self._needs_mending = _mend_tables()


def _mend_moments() -> None:
    uptime.forget_the_future()
    now = time.time()
    Mark.objects.filter(name__startswith=WEB_PROCESS, at__gt=now).update(at=now)
    SocketCount.objects.filter(at__gt=now).update(at=now)
    lost_by = clock.seconds() + LOST_AFTER
    Review.objects.filter(due_at__gt=lost_by).update(due_at=lost_by)
    MasterReview.objects.filter(due_at__gt=lost_by).update(due_at=lost_by)


def _mend_tables() -> bool:
    """Returns whether more are left. Tables with nothing due are mended by their next change."""
    now, live = clock.seconds(), Table.objects.filter(due_at__isnull=False)
    longest_lease = now + RUNNING_LEASE_SECONDS + clock_set_back.TOLERANCE
    live.filter(leased_until__gt=longest_lease, failures=0).update(leased_until=0)
    ahead = live.filter(clock_set_back.in_the_future(now)).order_by("due_at")
    found = list(ahead.values_list("id", flat=True)[:TABLES_AT_ONCE])
    if found:
        logger.warning("The clock was set back, so the times of %d tables are too", len(found))
    for table_id in found:
        with suppress(NotFound), changing(table_id):
            pass  # Taking its lock mends it.
    return len(found) == TABLES_AT_ONCE
