"""What this process has counted since it last added to the totals. A move waits for none of it."""

import threading
from bisect import bisect_left
from collections import defaultdict
from functools import partial

from django.db import transaction
from django.db.models import F

from lobby import clock
from lobby.metrics.models import Total

# In seconds. Totals are kept by bound, so a bound may be added but not taken away.
BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 1.5, 2.5, 5.0, 10.0, float("inf"))

_unsaved: defaultdict[tuple[str | float, ...], float] = defaultdict(float)
_lock = threading.Lock()


def note_move(game: str, cause: str, began: float, due_at: float | None) -> None:
    """Call it inside the move's transaction. The move counts once that is committed."""
    transaction.on_commit(partial(_count_move, game, cause, began, due_at))


def save() -> None:
    with _lock:
        counted = dict(_unsaved)
        _unsaved.clear()
    if not counted:
        return
    amounts = {" ".join(map(str, series)): amount for series, amount in counted.items()}
    try:
        with transaction.atomic():
            for series in sorted(amounts):  # in one order, so that no two wait in a circle
                total = Total.objects.filter(series=series)
                if not total.update(value=F("value") + amounts[series]):
                    Total.objects.get_or_create(series=series)
                    total.update(value=F("value") + amounts[series])
    except BaseException:
        with _lock:
            for key, amount in counted.items():
                _unsaved[key] += amount
        raise


def _count_move(game: str, cause: str, began: float, due_at: float | None) -> None:
    now = clock.seconds()
    with _lock:
        _unsaved["moves", game, cause] += 1
        _observe("move", game, now - began)
        if cause != "person" and due_at is not None:
            _observe("lateness", cause, now - due_at)


def _observe(histogram: str, label: str, seconds: float) -> None:
    _unsaved[histogram, label, BOUNDS[bisect_left(BOUNDS, seconds)]] += 1
    _unsaved[histogram, label, "sum"] += max(0, seconds)
