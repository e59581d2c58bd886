"""The sweep: a thread in each web process that finds what is due and queues it."""

import logging
import threading
import time
from collections.abc import Callable

from django.conf import settings
from django.db import connection

from lobby import clock, database
from lobby.database import DatabaseDown, reconnecting, room
from lobby.jobs import locks, queue, thinking
from lobby.live import attendance
from lobby.server import metrics_reporting
from lobby.server.clock_watch import ClockWatch
from lobby.tables.due import dispatch

logger = logging.getLogger(__name__)

SWEEPS_A_SECOND = 4


def start() -> None:
    database.enforce_deadlines()
    thinking.use_processes()
    metrics_reporting.start(is_web=True)
    if not settings.REDIS_URL:
        queue.run_in_this_process()
    _repeat(1 / SWEEPS_A_SECOND, dispatch.claim_overdue)
    _repeat(1 / SWEEPS_A_SECOND, ClockWatch().look, keeps_connection=False)
    _repeat(1, pulse_and_schedule)
    _repeat(1, attendance.keep_current)
    if connection.vendor == "sqlite":
        _repeat(1, database.checkpoint)


def pulse_and_schedule() -> None:
    attendance.show_life()
    room.require_room()
    # An outage lasts until it is known who is still connected.
    if attendance.has_settled():
        queue.enqueue_once("timeouts", "lobby.jobs.uptime.pulse")
    for function in locks.claim_due(settings.SCHEDULE, clock.seconds()):
        queue.enqueue_once("scheduled", function)


def _repeat(interval: float, work: Callable[[], None], *, keeps_connection: bool = True) -> None:
    def forever() -> None:
        database.wait_briefly_for_locks()
        while threading.main_thread().is_alive():
            try:
                reconnecting(work)
            except DatabaseDown as error:
                logger.warning("The database failed: %s", error)
                time.sleep(0.5)
            except Exception:
                logger.exception("%s failed", work.__name__)
            if not keeps_connection:
                database.release_connection()
            time.sleep(interval)

    threading.Thread(target=forever, name=work.__name__, daemon=True).start()
