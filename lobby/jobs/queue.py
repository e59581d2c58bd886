"""Queues jobs: for RQ workers in production, and for the server's own threads when embedded.

A job may be lost or run twice. Whatever matters is in the database, and the sweep queues it again.
"""

import hashlib
import logging
import secrets
import threading
from collections.abc import Callable
from functools import cache, partial
from typing import Literal, TypeAlias

from django.conf import settings
from django.db import connection
from django.utils.module_loading import import_string
from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from lobby import process
from lobby.database import DatabaseDown, reconnecting, release_connection, wait_briefly_for_locks
from lobby.jobs import thinking
from lobby.jobs.local_queue import LocalQueue

logger = logging.getLogger(__name__)

Name: TypeAlias = Literal[
    "timeouts", "moves", "thoughts", "reviews", "puzzles", "scheduled", "deliveries"
]

# Every queue has threads of its own, in a worker or the embedded server, so none waits for another.
THREADS: dict[Name, int] = {
    "timeouts": 1,  # and the pulse
    "moves": 3,  # of quick computers
    # Moves of slow computers. With one thread to spare, the next is ready when a process is.
    "thoughts": thinking.MOST_LONG_PROCESSES + 1,
    "reviews": 1,
    "puzzles": 1,
    "scheduled": 1,
    "deliveries": 2,  # jobs that wait on outside services, such as a mail server
}
# Seconds after which Redis drops a job, so that jobs do not pile up while no worker runs.
WAITS_AT_MOST = 60
# No sweep queues a delivery again, and a long thought would lose its place in the line.
WAITS_LONGER: dict[Name, int] = {"deliveries": 3600, "thoughts": 3600}
# RQ ends a job after so many seconds. A thought has a shorter deadline of its own.
JOB_DEADLINE = 600


class LocalQueues(dict[Name, LocalQueue]):
    """Empty but in the embedded server."""


def run_in_this_process() -> None:
    local = process.current.part(LocalQueues)
    for name, threads in THREADS.items():
        local[name] = LocalQueue(name, threads, perform, partial(prepare_thread, name))


def prepare_thread(name: Name) -> None:
    """Call it on each thread that works on this queue."""
    if name == "timeouts":
        wait_briefly_for_locks()


def enqueue(name: Name, function: str, *args: str | int) -> None:
    """Call this on commit: a job that is queued inside a transaction survives its rollback.

    Admins can read a job's arguments, so hand it ids, and no secrets.
    """
    if settings.REDIS_URL:
        try:
            rq_queue(name).enqueue_call(
                perform,
                (function, *args),
                job_id=f"{_fingerprint(function, args)}-{secrets.token_hex(8)}",
                ttl=WAITS_LONGER.get(name, WAITS_AT_MOST),
                timeout=JOB_DEADLINE,
                result_ttl=0,
                failure_ttl=86_400,
                description=f"{function}{args}",
            )
        except RedisError as error:
            logger.warning("Could not queue %s: %s", function, error)
    elif name in (local := process.current.part(LocalQueues)):
        local[name].add((function, *args))


def enqueue_once(name: Name, function: str, *args: str | int) -> None:
    """For a job that is asked for again and again: adds it only if it does not wait already."""
    if settings.REDIS_URL:
        try:
            waiting = rq_queue(name).get_job_ids()
        except RedisError as error:
            logger.warning("Could not queue %s: %s", function, error)
            return
        fingerprint = _fingerprint(function, args)
        if any(job_id.startswith(fingerprint) for job_id in waiting):
            return
    enqueue(name, function, *args)


def run_aside(rest: Callable[[], None]) -> None:
    """Ends a job that has turned out long on a thread of its own, so that its queue moves on."""

    def run() -> None:
        try:
            rest()
        except DatabaseDown as error:
            logger.warning("The database failed for a long job: %s", error)
        finally:
            connection.close()

    threading.Thread(target=run, name="long job", daemon=True).start()


def length(name: Name) -> int:
    """How many jobs wait in this queue."""
    if settings.REDIS_URL:
        return rq_queue(name).count
    return len(process.current.part(LocalQueues).get(name, ()))


def perform(function: str, *args: str | int) -> None:
    try:
        reconnecting(import_string(function), *args)
    except DatabaseDown as error:
        logger.warning("The database failed for %s: %s", function, error)
    finally:
        release_connection()


@cache
def rq_queue(name: Name) -> Queue:
    return Queue(name, connection=redis(), serializer=JSONSerializer)


@cache
def redis() -> Redis:
    """A client that gives up soon, so that a move never waits for Redis."""
    return Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)


def _fingerprint(function: str, args: tuple[str | int, ...]) -> str:
    return hashlib.sha256(f"{function}{args}".encode()).hexdigest()[:16]
