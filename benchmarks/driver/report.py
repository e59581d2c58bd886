"""How a benchmark prints its figures."""

import math
import os
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table


def percentile(values: Sequence[float], percent: float) -> float:
    """The smallest of the values that at least this share of them does not exceed."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def verdict(holds: bool) -> str:
    return "holds" if holds else "FAILS"


def show(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*columns, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*map(str, row))
    print(f"{title} ({os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f})")
    Console(width=140).print(table)
