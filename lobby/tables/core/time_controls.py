"""A table's time control: what is due when, while people play each other."""

from typing import Literal, NamedTuple, Protocol, TypeAlias

from django.conf import settings
from django.db.models import Q

from lobby.tables.models import Status, Table
from lobby.tables.seats import Seat

DAY = 86_400

Task: TypeAlias = Literal[
    "computer",
    "timeout",
    "missed",
    "stalled",
    "call",
    "order",
    "host",
    "close",
    "abort",
    "presence",
    "start",
    "unseat",
    "lapse",
    "forfeit",
]
Stop: TypeAlias = Literal["deserted", "paused"]


class Due(NamedTuple):
    at: float
    task: Task

    @property
    def chore(self) -> Task:
        """The name that 0.1.0 gave `task`."""
        return self.task


class Countdown(NamedTuple):
    starts: float
    ends: float
    grace_ends: float


class TimeControl(Protocol):
    name: str
    has_clock: bool  # whether time can force a move
    is_live: bool  # whether people are expected to stay connected while it runs

    def countdown(self, table: Table, seat: Seat, now: float) -> Countdown | None:
        """The clock of the person to move, if they have one."""

    def due(self, table: Table, seat: Seat, stop: Stop | None, now: float) -> Due | None:
        """What happens next if the person to move does nothing."""


class NoClock:
    name = "none"
    has_clock = False
    is_live = False

    def countdown(self, table: Table, seat: Seat, now: float) -> None:
        return None

    def due(self, table: Table, seat: Seat, stop: Stop | None, now: float) -> Due:
        # These days run on while everyone is away: that is how a table with no clock is played.
        return Due(table.moved_at + settings.UNCLOCKED_MOVE, "stalled")


class ByMove:
    name = "move"
    has_clock = True
    is_live = True

    def countdown(self, table: Table, seat: Seat, now: float) -> Countdown:
        ends = table.shown_until + (0 if seat.idle else table.clocks[table.clock_name])
        grace = 0 if seat.idle and seat.is_away(now) else settings.GRACE
        return Countdown(table.shown_until, ends, ends + grace)

    def due(self, table: Table, seat: Seat, stop: Stop | None, now: float) -> Due | None:
        if stop == "deserted":
            return Due(table.last_seen + settings.DESERTED_ABORT, "abort")
        return None if stop else Due(self.countdown(table, seat, now).grace_ends, "timeout")


class Bank(ByMove):
    """Each person's time for the whole game, with no grace. `banks` books what is used."""

    name = "bank"

    def left(self, table: Table, seat: Seat) -> float:
        """The seconds that the seat has for its next decision, or had for the one that is due."""
        return table.bank_minutes * 60 - seat.time_used

    def countdown(self, table: Table, seat: Seat, now: float) -> Countdown:
        ends = table.shown_until + self.left(table, seat)
        return Countdown(table.shown_until, ends, ends)


class ByDays:
    """A deadline and no countdown: nobody sits and watches days run."""

    name = "days"
    has_clock = True
    is_live = False

    def countdown(self, table: Table, seat: Seat, now: float) -> None:
        return None

    def due(self, table: Table, seat: Seat, stop: Stop | None, now: float) -> Due | None:
        return None if stop else Due(table.turn_began_at + table.days * DAY, "missed")


NO_CLOCK, BY_MOVE, BANK, BY_DAYS = NoClock(), ByMove(), Bank(), ByDays()

# Finds the tables whose control `is_live` and whose clock is not stopped, without reading them.
LIVE_CLOCK_RUNS = Q(status=Status.RUNNING, stopped_at=None, settled=False) & (
    ~Q(clocks={}) | Q(bank_minutes__gt=0)
)


def of(table: Table) -> TimeControl:
    if table.clocks:
        return BY_MOVE
    if table.bank_minutes:
        return BANK
    return BY_DAYS if table.days else NO_CLOCK
