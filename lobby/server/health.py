"""/healthz: whether this process could store a move now. It answers in time, whatever hangs."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache

from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from redis import RedisError

from lobby import database
from lobby.database import DatabaseDown, room
from lobby.jobs import queue, uptime
from lobby.jobs.models import Mark
from lobby.tables.models import Row, Table

ANSWERS_WITHIN = 2.4
# Anybody may ask, and each check writes. So checks are this many seconds apart at least.
PAUSE = 0.1

Findings = dict[str, bool]


class Check:
    """Runs on a thread of its own, once for all who ask at the same time."""

    def __init__(self, look: Callable[[], Findings], unanswered: Findings) -> None:
        self._look, self._unanswered = look, unanswered
        self._latest: Future[Findings] | None = None
        self._ended_at = float("-inf")
        self._lock = threading.Lock()

    def begin(self) -> Callable[[float], Findings]:
        """Returns a function that waits for the findings, until a moment of `time.monotonic`."""
        with self._lock:
            if self._latest is None or self._latest.done():
                self._latest = Future()
                threading.Thread(target=self._run, args=[self._latest], daemon=True).start()
            running = self._latest

        def findings(until: float) -> Findings:
            try:
                return running.result(max(0, until - time.monotonic()))
            except (TimeoutError, RedisError, *DatabaseDown):
                return self._unanswered

        return findings

    def _run(self, future: Future[Findings]) -> None:
        time.sleep(max(0, self._ended_at + PAUSE - time.monotonic()))
        try:
            future.set_result(self._look())
        except Exception as error:
            future.set_exception(error)
        self._ended_at = time.monotonic()


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 when the site can take a move. A missing worker is told, but is no fault of this one."""
    until = time.monotonic() + ANSWERS_WITHIN
    found: Findings = {}
    for findings in [check.begin() for check in _checks()]:
        found |= findings(until)
    healthy = found["database"] and found.get("redis", True)
    return JsonResponse(found, status=200 if healthy else 503)


@cache
def _checks() -> list[Check]:
    checks = [Check(_look_at_the_database, {"database": False, "jobs": False})]
    if settings.REDIS_URL:
        checks.append(Check(lambda: {"redis": bool(queue.redis().ping())}, {"redis": False}))
    return checks


def _look_at_the_database() -> Findings:
    """On one of the threads that store moves, since those may all be stuck."""
    return database.threads().submit(database.reconnecting, _write).result()


def _write() -> Findings:
    try:
        room.require_room()
        # These change nothing, but wait as a move would if the whole table is locked.
        Table.objects.filter(id="").update(rev=0)
        Row.objects.filter(table="").update(at=0)
        if not Mark.objects.filter(name="health").update(at=time.time()):
            Mark.objects.get_or_create(name="health", defaults={"at": time.time()})
    except DatabaseDown as error:
        if not room.is_disk_full(error):
            raise
        return {"database": False, "disk": False, "jobs": not uptime.seconds_down()}
    return {"database": True, "jobs": not uptime.seconds_down()}
