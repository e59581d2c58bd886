import logging
import time
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from redis import Redis, RedisError
from rq import Queue, SimpleWorker
from rq.serializers import JSONSerializer

from lobby.jobs import queue
from lobby.server import metrics_reporting

logger = logging.getLogger(__name__)

RETRY_SECONDS = 0.5


class Worker(SimpleWorker):
    """Does not fork for each job, and is back within a moment after Redis is."""

    max_connection_wait_time = RETRY_SECONDS
    was_told_to_stop = False

    def request_stop(self, signum: Any, frame: Any) -> None:
        self.was_told_to_stop = True
        super().request_stop(signum, frame)  # type: ignore[no-untyped-call]


class Command(BaseCommand):
    help = "Runs computer moves, timeouts and scheduled jobs. Any number of workers may run."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("REDIS_URL is not set. Without it, `serve` runs the jobs itself.")
        self.stdout.write(f"Working on {', '.join(queue.THREADS)}.")
        self.stdout.flush()
        metrics_reporting.start(is_web=False)
        # RQ's loop ends at many errors of Redis, such as a flush in the middle of a job.
        while not self.work_until_stopped():
            time.sleep(RETRY_SECONDS)

    def work_until_stopped(self) -> bool:
        redis = Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1)
        queues = [Queue(name, redis, serializer=JSONSerializer) for name in queue.THREADS]
        worker = None
        try:
            worker = Worker(queues, connection=redis, serializer=JSONSerializer, worker_ttl=60)
            worker.work(logging_level=logging.getLevelName(logging.getLogger().level))
        except RedisError as error:
            logger.warning("Redis is out of reach: %s", error)
        return worker is not None and worker.was_told_to_stop
