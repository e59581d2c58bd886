"""The whole site's metrics, whichever process is asked. docs/operating.md explains each."""

import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from django.conf import settings
from django.db.models import Count, Min, Q, QuerySet
from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from redis import RedisError

from lobby import clock, process
from lobby.contract import games
from lobby.jobs import queue, uptime
from lobby.metrics import tally
from lobby.metrics.models import SocketCount, Total
from lobby.server import metrics_reporting
from lobby.tables.models import Status, Table

CAUSES = ("person", "order", "computer", "timeout")
LATE_CAUSES = ("computer", "timeout")
ALWAYS_COUNTED = 1000
TABLES_COUNTED_A_SECOND = 50


class TableCounts:
    """A large count is kept for the longer the larger it is, so that its cost has a bound."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], int] = {}
        self._kept_until = 0.0

    def of(self, tables: QuerySet[Table]) -> dict[tuple[str, str], int]:
        if time.monotonic() >= self._kept_until:
            counts = tables.values_list("game", "status").annotate(Count("id"))
            self._found = {(game, status): count for game, status, count in counts}
            if (total := sum(self._found.values())) > ALWAYS_COUNTED:
                self._kept_until = time.monotonic() + total / TABLES_COUNTED_A_SECOND
        return self._found


class Site(Collector):
    def collect(self) -> Iterator[Metric]:
        totals = defaultdict(float, Total.objects.values_list("series", "value"))
        yield from _moves(totals)
        yield from _tables()
        yield from _queues()
        yield from _sockets()


def _moves(totals: defaultdict[str, float]) -> Iterator[Metric]:
    moves = CounterMetricFamily("speedtisch_moves", "Moves stored.", labels=["game", "cause"])
    storing = HistogramMetricFamily(
        "speedtisch_move_seconds", "From asking for a table's lock to the commit.", labels=["game"]
    )
    lateness = HistogramMetricFamily(
        "speedtisch_lateness_seconds", "From falling due to being stored.", labels=["cause"]
    )
    for game in games():
        _fill(storing, "move", game, totals)
        for cause in CAUSES:
            moves.add_metric([game, cause], totals[f"moves {game} {cause}"])
    for cause in LATE_CAUSES:
        _fill(lateness, "lateness", cause, totals)
    yield from (moves, storing, lateness)


def _fill(
    family: HistogramMetricFamily, name: str, label: str, totals: defaultdict[str, float]
) -> None:
    counts = accumulate(totals[f"{name} {label} {bound}"] for bound in tally.BOUNDS)
    buckets = list(zip(map(floatToGoString, tally.BOUNDS), counts, strict=True))
    family.add_metric([label], buckets, totals[f"{name} {label} sum"])


def _tables() -> Iterator[Metric]:
    # Something falls due at every table that is neither over nor paused, and that has an index.
    now, live = clock.seconds(), Table.objects.filter(due_at__isnull=False)
    found = process.current.part(TableCounts).of(live)
    tables = GaugeMetricFamily(
        "speedtisch_tables", "Tables that are neither over nor paused.", labels=["game", "status"]
    )
    for game in games():
        for status in (Status.WAITING.value, Status.RUNNING.value):
            tables.add_metric([game, status], found.get((game, status), 0))
    yield tables
    due = live.filter(due_at__lte=now).aggregate(
        count=Count("id"), oldest=Min("due_at"), failing=Count("id", filter=Q(failures__gt=0))
    )
    yield _gauge("overdue_tables", "Tables that wait for a job.", due["count"])
    yield _gauge("overdue_seconds", "The longest of those waits.", now - (due["oldest"] or now))
    yield _gauge("failing_tables", "Tables whose last job failed.", due["failing"])


def _queues() -> Iterator[Metric]:
    yield _gauge("down_seconds", "How long no job has run; clocks stand.", uptime.seconds_down())
    waiting = GaugeMetricFamily("speedtisch_queued_jobs", "Jobs that wait.", labels=["queue"])
    try:
        for name in queue.THREADS:
            waiting.add_metric([name], queue.length(name))
    except RedisError:
        yield _gauge("redis_up", "Whether Redis answers.", 0)
        return
    yield waiting
    if settings.REDIS_URL:
        yield _gauge("redis_up", "Whether Redis answers.", 1)


def _sockets() -> Iterator[Metric]:
    alive = SocketCount.objects.filter(at__gte=time.time() - metrics_reporting.STALE_AFTER)
    counts = list(alive.values_list("sockets", flat=True))
    yield _gauge("sockets", "Open sockets.", sum(counts))
    yield _gauge("web_processes", "Web processes that are alive.", len(counts))


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"speedtisch_{name}", meaning, value)
