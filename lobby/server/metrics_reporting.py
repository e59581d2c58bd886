"""The thread that tells the database what this process has counted."""

import logging
import threading
import time

from django.db import connection

from lobby.bus import hub
from lobby.database import DatabaseDown
from lobby.live import attendance
from lobby.metrics import tally
from lobby.metrics.models import SocketCount

logger = logging.getLogger(__name__)

EVERY = 5
STALE_AFTER = 3 * EVERY


def start(*, is_web: bool) -> None:
    threading.Thread(target=_forever, args=[is_web], name="metrics", daemon=True).start()


def report_sockets() -> None:
    now = time.time()
    SocketCount.objects.filter(at__lt=now - STALE_AFTER).delete()
    SocketCount(attendance.of_this_process().name, hub.socket_count(), now).save()


def _forever(is_web: bool) -> None:
    while threading.main_thread().is_alive():
        try:
            tally.save()
            if is_web:
                report_sockets()
        except DatabaseDown:
            pass  # The counts are kept for the next try, and the sweep warns of it.
        except Exception:
            logger.exception("The metrics were not saved")
        finally:
            connection.close()
        time.sleep(EVERY)
