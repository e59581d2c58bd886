"""RQ's worker, made to run on a thread beside others."""

import threading
import time
from typing import Any

from redis import RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import DequeueTimeout
from rq.job import Job
from rq.timeouts import TimerDeathPenalty

HEARTBEAT_SECONDS = 20


class Worker(SimpleWorker):
    """Does not fork for each job. `work` returns when `stopping` is set, or Redis has failed."""

    death_penalty_class = TimerDeathPenalty
    # An idle worker asks again every second, and so notices a connection that has gone silent.
    dequeue_timeout = 1
    connection_timeout = 2

    def __init__(self, *args: Any, stopping: threading.Event | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stopping = stopping or threading.Event()
        self.failure: RedisError | None = None

    @property
    def was_told_to_stop(self) -> bool:
        return self.stopping.is_set()

    def request_stop(self, signum: Any, frame: Any) -> None:
        self.stopping.set()

    def dequeue_job_and_maintain_ttl(
        self, timeout: int | None, max_idle_time: int | None = None
    ) -> tuple[Job, Queue] | None:
        beaten_at = time.monotonic()
        try:
            while not self.was_told_to_stop:
                if found := self._dequeue():
                    found[0].redis_server_version = self.get_redis_server_version()  # type: ignore[no-untyped-call]
                    return found
                if time.monotonic() - beaten_at > HEARTBEAT_SECONDS:
                    beaten_at = time.monotonic()
                    self.heartbeat()
        except RedisError as error:
            self.failure = error
        return None

    def subscribe(self) -> None:
        """RQ's commands from afar act on a forked job, of which there is none here."""

    def _install_signal_handlers(self) -> None:
        if threading.current_thread() is threading.main_thread():
            super()._install_signal_handlers()  # type: ignore[no-untyped-call]

    def _dequeue(self) -> tuple[Job, Queue] | None:
        try:
            return self.queue_class.dequeue_any(
                self.queues,
                self.dequeue_timeout,
                connection=self.connection,
                serializer=self.serializer,
                death_penalty_class=self.death_penalty_class,
            )
        except DequeueTimeout:
            return None
