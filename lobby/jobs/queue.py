"""Queues jobs: for RQ workers in production, and for the server's own threads when embedded.

A job may be lost or run twice. Whatever matters is in the database, and the sweep queues it again.
"""

import logging
from functools import cache
from typing import Literal, TypeAlias

from django.conf import settings
from django.utils.module_loading import import_string
from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from lobby.database import DatabaseDown, reconnecting
from lobby.jobs.local_queue import LocalQueue

logger = logging.getLogger(__name__)

Name: TypeAlias = Literal["timeouts", "moves", "reviews", "deliveries"]

# Every queue has threads of its own, in a worker or the embedded server, so none waits for another.
THREADS: dict[Name, int] = {
    "timeouts": 1,
    "moves": 3,
    "reviews": 1,
    "deliveries": 2,  # jobs that wait on outside services, such as a mail server
}
# Seconds after which Redis drops a job, so that jobs do not pile up while no worker runs.
WAITS_AT_MOST = 60
# No sweep queues a delivery again.
DELIVERY_WAITS_AT_MOST = 3600

_local_queues: dict[Name, LocalQueue] = {}


def run_in_this_process() -> None:
    for name, threads in THREADS.items():
        _local_queues[name] = LocalQueue(name, threads, perform)


def enqueue(name: Name, function: str, *args: str | int) -> None:
    """Call this on commit: a job that is queued inside a transaction survives its rollback.

    Admins can read a job's arguments, so hand it ids, and no secrets.
    """
    if settings.REDIS_URL:
        try:
            rq_queue(name).enqueue_call(
                perform,
                (function, *args),
                ttl=DELIVERY_WAITS_AT_MOST if name == "deliveries" else WAITS_AT_MOST,
                result_ttl=0,
                failure_ttl=86_400,
                description=f"{function}{args}",
            )
        except RedisError as error:
            logger.warning("Could not queue %s: %s", function, error)
    elif name in _local_queues:
        _local_queues[name].add((function, *args))


def length(name: Name) -> int:
    """How many jobs wait in this queue."""
    return rq_queue(name).count if settings.REDIS_URL else len(_local_queues.get(name, ()))


def perform(function: str, *args: str | int) -> None:
    try:
        reconnecting(import_string(function), *args)
    except DatabaseDown as error:
        logger.warning("The database is out of reach for %s: %s", function, error)


@cache
def rq_queue(name: Name) -> Queue:
    return Queue(name, connection=redis(), serializer=JSONSerializer)


@cache
def redis() -> Redis:
    """A client that gives up soon, so that a move never waits for Redis."""
    return Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)
