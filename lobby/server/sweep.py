"""The sweep: a thread in each web process that finds what is due and queues it."""

import logging
import threading
import time
from collections.abc import Callable

from django.conf import settings

from lobby import clock
from lobby.database import DatabaseDown, reconnecting
from lobby.jobs import locks, queue, thinking
from lobby.live import attendance
from lobby.server import metrics_reporting
from lobby.tables.due import dispatch

logger = logging.getLogger(__name__)

SWEEPS_A_SECOND = 4


def start() -> None:
    thinking.use_processes()
    metrics_reporting.start(is_web=True)
    if not settings.REDIS_URL:
        queue.run_in_this_process()
    _repeat(1 / SWEEPS_A_SECOND, dispatch.claim_overdue)
    _repeat(1, pulse_and_schedule)
    _repeat(1, attendance.keep_current)


def pulse_and_schedule() -> None:
    attendance.show_life()
    # An outage lasts until it is known who is still connected.
    if attendance.has_settled():
        queue.enqueue_once("timeouts", "lobby.jobs.uptime.pulse")
    for function in locks.claim_due(settings.SCHEDULE, clock.seconds()):
        queue.enqueue_once("scheduled", function)


def _repeat(interval: float, work: Callable[[], None]) -> None:
    def forever() -> None:
        while threading.main_thread().is_alive():
            try:
                reconnecting(work)
            except DatabaseDown as error:
                logger.warning("The database is out of reach: %s", error)
                time.sleep(0.5)
            except Exception:
                logger.exception("%s failed", work.__name__)
            time.sleep(interval)

    threading.Thread(target=forever, name=work.__name__, daemon=True).start()
