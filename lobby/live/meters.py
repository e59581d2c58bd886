"""What one socket may send, and may leave unread."""

import secrets
import time

from django.conf import settings

ASK_EVERY_BYTES = 512 * 1024
MOST_UNCONFIRMED = 4 * 1024 * 1024
OPEN_QUESTIONS = 16


class Pace:
    """Allows the rate of the settings, and twice as many messages at once after a rest."""

    def __init__(self) -> None:
        self.left = self.burst = 2.0 * settings.MESSAGES_PER_SECOND
        self.at = time.monotonic()

    def allows_another(self) -> bool:
        now = time.monotonic()
        earned = (now - self.at) * settings.MESSAGES_PER_SECOND
        self.left, self.at = min(self.burst, self.left + earned) - 1, now
        return self.left >= 0 or not settings.RATE_LIMITS


class Backlog:
    """Daphne buffers without bound for a client that never reads, and does not say so.

    So heartbeats carry a random number. Whoever sends it back has read all that came before.
    """

    def __init__(self) -> None:
        self.sent = self.asked_at = self.confirmed = 0
        self.questions: dict[int, int] = {}

    @property
    def wants_a_question(self) -> bool:
        return self.sent - self.asked_at > ASK_EVERY_BYTES

    @property
    def is_too_long(self) -> bool:
        return self.sent - self.confirmed > MOST_UNCONFIRMED

    def ask(self) -> int:
        number = secrets.randbits(48)
        self.questions[number] = self.asked_at = self.sent
        if len(self.questions) > OPEN_QUESTIONS:
            del self.questions[next(iter(self.questions))]
        return number

    def confirm(self, number: int) -> None:
        self.confirmed = max(self.confirmed, self.questions.pop(number, 0))
