"""A table's kind: the one place that says how one sort of table differs from another.

Ask `table.kind`, never the columns that it is derived from. Pages get the same answers.
"""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Kind:
    name: str
    with_people: bool  # people play each other, so it may have a clock, a stake and a chat
    gives_points: bool
    is_rated: bool
    has_advice: bool  # and turbo
    has_rematch: bool
    seating: Literal["lot", "given"]
    starts: Literal["at_once", "host", "full", "all_ready"]
    watchers: Literal["anyone", "after_close"]
    no_show: Literal["wait", "abort"]  # for someone who is away at the start, and does not come


COMPUTER = Kind(
    name="computer",
    with_people=False,
    gives_points=True,
    is_rated=False,
    has_advice=True,
    has_rematch=True,
    seating="lot",
    starts="at_once",
    watchers="anyone",
    no_show="wait",
)
PRACTICE = replace(
    COMPUTER, name="practice", gives_points=False, has_rematch=False, seating="given"
)
DAILY = replace(PRACTICE, name="daily", watchers="after_close")
DAILY_PRACTICE = replace(DAILY, name="daily_practice")
PEOPLE = replace(
    COMPUTER,
    name="people",
    with_people=True,
    is_rated=True,
    has_advice=False,
    starts="host",
    no_show="abort",
)
QUICK = replace(PEOPLE, name="quick", starts="full")
REMATCH = replace(PEOPLE, name="rematch", starts="all_ready")
