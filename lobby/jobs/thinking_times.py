"""Learns which kinds of thought are slow, since a game need not say so."""

import threading
import time
from collections import Counter

SLOW_FROM = 0.2  # seconds, as a moving average
WEIGHT_OF_THE_LATEST = 0.3
# With split queues, the worker that sorts thoughts never sees the slow ones become quick again.
FORGOTTEN_AFTER = 120.0


class ThinkingTimes:
    def __init__(self) -> None:
        self._averages: dict[str, tuple[float, float]] = {}  # the seconds, and when last noted
        self._overruns: Counter[str] = Counter()
        self._lock = threading.Lock()

    def is_slow(self, kind: str) -> bool:
        return self._overruns[kind] > 0 or self._average(kind) >= SLOW_FROM

    def note(self, kind: str, seconds: float) -> None:
        with self._lock:
            before = self._average(kind)
            average = before + WEIGHT_OF_THE_LATEST * (seconds - before)
            self._averages[kind] = average, time.monotonic()

    def note_overrun(self, kind: str) -> None:
        """A thought that was taken for quick is still running. Until it ends, its kind is slow."""
        with self._lock:
            self._overruns[kind] += 1

    def end_overrun(self, kind: str, seconds: float) -> None:
        self.note(kind, seconds)
        with self._lock:
            self._overruns[kind] -= 1

    def _average(self, kind: str) -> float:
        average, noted_at = self._averages.get(kind, (0.0, 0.0))
        return average if time.monotonic() - noted_at < FORGOTTEN_AFTER else 0.0
