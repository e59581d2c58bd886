"""When a socket was last heard, and whether it owes an answer. Times are `time.monotonic`."""

import time
from collections.abc import Callable

# The key under which our server hands a `Keepalive` to the application, in the scope's extensions.
EXTENSION = "speedtisch.keepalive"

# With the heartbeat's half second added to each, silence is noticed within 9 seconds.
ASK_AFTER = 3.5
PATIENCE = 4.5
# A timeout waits for this answer. Until it is given up, a return would be met by the timeout.
ROLL_CALL_PATIENCE = 2.0


class Keepalive:
    def __init__(self, ping: Callable[[], None] | None = None) -> None:
        self.ping = ping  # sends a WebSocket ping, for which ASGI has no message
        self.heard_at = time.monotonic()
        self.answer_by: float | None = None
        self.on_answer: Callable[[], None] | None = None

    @property
    def gone_since(self) -> float:
        """For a socket that goes. Its closing is a message too, unless it owes an answer."""
        return time.monotonic() if self.answer_by is None else self.heard_at

    def hear(self) -> None:
        self.heard_at, self.answer_by = time.monotonic(), None
        if self.on_answer:
            notify, self.on_answer = self.on_answer, None
            notify()

    def expect_answer(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        self.answer_by = min(deadline, self.answer_by or deadline)

    def excuse(self, seconds: float) -> None:
        """The server itself stood still so long, which is not the client's silence."""
        if self.answer_by is not None:
            self.answer_by += seconds

    def is_quiet(self, now: float) -> bool:
        return self.answer_by is None and now - self.heard_at >= ASK_AFTER

    def is_overdue(self, now: float) -> bool:
        return self.answer_by is not None and now >= self.answer_by
