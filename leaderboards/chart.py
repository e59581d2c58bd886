"""The geometry of a rating's chart: one step to the right for each rated game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from leaderboards.models import Rating

MOST_GAPS = 4
STEPS = (10, 20, 50, 100, 200, 500, 1000)


@dataclass(frozen=True)
class Chart:
    """Coordinates are per cent, from the top left, and are text so that no locale touches them."""

    line: str
    end: tuple[str, str]
    grid: list[tuple[int, str]]  # a rating, and its height
    first: int
    highest: int
    since: datetime
    until: datetime


def of(ratings: Sequence[Rating]) -> Chart:
    values = [ratings[0].value - ratings[0].change, *(rating.value for rating in ratings)]
    spread = max(values) - min(values)
    step = next((step for step in STEPS if spread <= step * (MOST_GAPS - 1)), STEPS[-1])
    low = math.floor(min(values) / step) * step
    high = max(math.ceil(max(values) / step) * step, low + step)

    def height(value: int) -> str:
        return f"{100 * (high - value) / (high - low):.1f}"

    points = [(f"{100 * n / len(ratings):.1f}", height(value)) for n, value in enumerate(values)]
    return Chart(
        line=" ".join(f"{x},{y}" for x, y in points),
        end=points[-1],
        grid=[(value, height(value)) for value in range(low, high + 1, step)],
        first=values[0],
        highest=max(values),
        since=ratings[0].at,
        until=ratings[-1].at,
    )
