"""A table's kind: the one place that says how one sort of table differs from another.

Ask `table.kind`, never the columns that it is derived from. Pages get the same answers.
"""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Kind:
    name: str
    with_people: bool  # people play each other, so it may have a clock, a stake and a chat
    is_daily: bool  # it plays the day's deal
    is_practice: bool  # it counts for nothing, and says so
    is_search: bool  # while it waits, it is a search for anyone, with a page of its own
    gives_points: bool
    is_rated: bool
    has_advice: bool  # and turbo
    has_rematch: bool
    seating: Literal["lot", "given"]
    starts: Literal["at_once", "host", "full", "all_ready", "complete"]
    watchers: Literal["anyone", "after_close"]
    no_show: Literal["wait", "abort"]  # for someone who is away at the start, and does not come
    has_resigning: bool = False  # at any size and time control; see `access.may_resign`
    at_one_device: bool = False  # one account holds the seats of several people
    is_challenge: bool = False  # it was opened with invitations; see `core.invitations`
    is_duplicate: bool = False  # it is one entrant's attempt at a tournament's deal
    in_tournament: bool = False  # a tournament opened it, so it counts against no table limit


COMPUTER = Kind(
    name="computer",
    with_people=False,
    is_daily=False,
    is_practice=False,
    is_search=False,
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
    COMPUTER,
    name="practice",
    is_practice=True,
    gives_points=False,
    has_rematch=False,
    seating="given",
)
DAILY_PRACTICE = replace(PRACTICE, name="daily_practice", is_daily=True, watchers="after_close")
DAILY = replace(DAILY_PRACTICE, name="daily", is_practice=False)
LOCAL = replace(COMPUTER, name="local", at_one_device=True, gives_points=False, has_advice=False)
DUPLICATE = replace(
    DAILY, name="duplicate", is_daily=False, is_duplicate=True, has_advice=False, in_tournament=True
)
PEOPLE = replace(
    COMPUTER,
    name="people",
    with_people=True,
    is_rated=True,
    has_advice=False,
    starts="host",
    no_show="abort",
)
QUICK = replace(PEOPLE, name="quick", is_search=True, starts="full")
REMATCH = replace(PEOPLE, name="rematch", starts="all_ready")
CHALLENGE = replace(PEOPLE, name="challenge", is_challenge=True, starts="complete")
# It has no host. Its people are seated for them, and whoever does not come forfeits.
TOURNAMENT = replace(
    PEOPLE,
    name="tournament",
    in_tournament=True,
    has_rematch=False,
    has_resigning=True,
    seating="given",
    starts="complete",
    no_show="wait",
)
