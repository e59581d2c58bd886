"""Queues jobs: for RQ workers in production, and for the server's own threads when embedded.

A job may be lost or run twice. Whatever matters is in the database, and the sweep queues it again.
"""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Literal, TypeAlias

from django.conf import settings
from django.utils.module_loading import import_string
from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from lobby.database import DatabaseDown, reconnecting

logger = logging.getLogger(__name__)

Name: TypeAlias = Literal["timeouts", "moves", "reviews"]

# In the order of their rank, with the threads that each has when embedded.
THREADS: dict[Name, int] = {"timeouts": 1, "moves": 3, "reviews": 1}
# Jobs do not pile up while no worker runs.
WAITS_AT_MOST = 60

_executors: dict[Name, ThreadPoolExecutor] = {}
_waiting: dict[tuple[str, tuple[str | int, ...]], Name] = {}


def run_in_this_process() -> None:
    for name, threads in THREADS.items():
        _executors[name] = ThreadPoolExecutor(threads, thread_name_prefix=name)


def enqueue(name: Name, function: str, *args: str | int) -> None:
    """Call this on commit: a job that is queued inside a transaction survives its rollback."""
    if settings.REDIS_URL:
        try:
            rq_queue(name).enqueue_call(
                perform,
                (function, *args),
                ttl=WAITS_AT_MOST,
                result_ttl=0,
                failure_ttl=86_400,
                description=f"{function}{args}",
            )
        except RedisError as error:
            logger.warning("Could not queue %s: %s", function, error)
    elif _executors and (function, args) not in _waiting:
        _waiting[function, args] = name
        with suppress(RuntimeError):  # The server is stopping; the next one sweeps it up.
            _executors[name].submit(_perform_here, function, *args)


def length(name: Name) -> int:
    """How many jobs wait in this queue."""
    return rq_queue(name).count if settings.REDIS_URL else list(_waiting.values()).count(name)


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


def _perform_here(function: str, *args: str | int) -> None:
    _waiting.pop((function, args), None)
    try:
        perform(function, *args)
    except Exception:
        logger.exception("The job %s failed", function)
