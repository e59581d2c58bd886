import logging
import signal
import threading
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from lobby import database
from lobby.jobs import queue, thinking
from lobby.jobs.rq_worker import Worker
from lobby.server import metrics_reporting, preflight

logger = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
# The running jobs of these queues get so many seconds to end. One that is cut off counts as lost.
AWAITED = ("timeouts", "moves", "scheduled")
STOPS_WITHIN = 1.5
WARNS_EVERY = 5


class Command(BaseCommand):
    help = "Runs computer moves, timeouts and scheduled jobs. Any number of workers may run."

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stopping = threading.Event()
        self.warned_at = float("-inf")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--queues",
            type=_queue_names,
            nargs="+",
            metavar="NAME",
            help=f"work only on these, of {', '.join(queue.THREADS)} (default: all)",
        )

    def handle(self, *args: Any, queues: list[list[str]] | None = None, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("REDIS_URL is not set. Without it, `serve` runs the jobs itself.")
        chosen = [name for name in queue.THREADS if not queues or any(name in it for it in queues)]
        # A database that is only out of reach may come back, and every job tries anew.
        with suppress(preflight.Unreachable):
            preflight.check_database()
        connection.close()
        database.enforce_deadlines()
        thinking.use_processes()
        metrics_reporting.start(is_web=False)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stopping.set())
        threads = [
            threading.Thread(target=self.keep_working, args=[name], name=name, daemon=True)
            for name in chosen
            for _ in range(queue.THREADS[name])
        ]
        for thread in threads:
            thread.start()
        self.stdout.write(f"Working on {', '.join(chosen)}.")
        self.stdout.flush()
        while not self.stopping.is_set():
            time.sleep(0.25)
        deadline = time.monotonic() + STOPS_WITHIN
        for thread in threads:
            if thread.name in AWAITED:
                thread.join(max(0, deadline - time.monotonic()))

    def keep_working(self, name: queue.Name) -> None:
        queue.prepare_thread(name)
        # RQ's loop ends at many errors of Redis, such as a flush in the middle of a job.
        while not self.work_until_stopped([name]):
            time.sleep(RETRY_SECONDS)

    def work_until_stopped(self, names: Sequence[queue.Name] = tuple(queue.THREADS)) -> bool:
        """Works on this thread. False if it was an error that ended it."""
        with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1) as redis:
            queues = [Queue(name, redis, serializer=JSONSerializer) for name in names]
            try:
                worker = Worker(
                    queues,
                    connection=redis,
                    serializer=JSONSerializer,
                    worker_ttl=60,
                    stopping=self.stopping,
                )
                worker.work(logging_level=logging.getLevelName(logging.getLogger().level))
                if worker.failure:
                    raise worker.failure
            except RedisError as error:
                self.warn(error)
        return self.stopping.is_set()

    def warn(self, error: RedisError) -> None:
        """Every thread meets the same failure, twice a second."""
        if time.monotonic() - self.warned_at > WARNS_EVERY:
            self.warned_at = time.monotonic()
            logger.warning("Redis is out of reach: %s", error)


def _queue_names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if unknown := [name for name in names if name not in queue.THREADS]:
        raise ArgumentTypeError(f"{unknown[0]!r} is none of {', '.join(queue.THREADS)}")
    return names
