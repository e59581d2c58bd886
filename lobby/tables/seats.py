"""A seat at a table. Seats are stored in the table's row, so its one lock covers them."""

from typing import Literal, TypeAlias

import msgspec
from django.conf import settings

from lobby.contract import Json, Level

Loss: TypeAlias = Literal["resigned", "out_of_time"]


class Seat(msgspec.Struct, omit_defaults=True):
    """Times are seconds since 1970. A new field needs a default, so that stored seats open."""

    name: str
    user: int | None = None
    computer: Level | None = None
    ready: bool = True  # false while the seat is only kept for its person, who has not taken it
    local: bool = False  # one of several people at the device of `user`; `name` was typed in
    share: str = ""
    staked: int = 0
    left: bool = False
    left_early: bool = False  # before the game was under way
    lost_by: Loss | None = None  # is last, with no penalty; `left` too if the game went on
    time_used: float = 0.0  # of its bank, less increments, without the decision that is due
    missed_start: bool = False  # was away at the start, and has not come since
    sat_at: float = 0.0  # when its person sat down

    online: bool = False  # has a socket open
    seen_at: float = 0.0  # when its last socket was last heard
    polled_until: float = 0.0  # how long its last API request counts as being connected
    heard_at: float = 0.0  # its last API request, or its last answer to a roll call
    roll_called_at: float = 0.0  # when its timeout last asked whether anybody is there

    timeouts: int = 0  # in a row
    idle: bool = False
    notice: Json | None = None
    wants_pause: bool = False
    pause_refused_by: int | None = None  # the user who said no to this seat's last request
    stand_in: bool = False
    stand_in_votes: list[int] = []

    missed: int = 0  # deadlines in a row, at a slow table
    order: str = ""  # its standing order
    seen_seq: int = 0  # the last row and the last chat line that its person has looked at
    seen_line: int = 0

    advice_taken: int = 0
    advised_at_seq: int = 0

    @property
    def is_staying_person(self) -> bool:
        return self.user is not None and self.ready and not self.left

    @property
    def is_leaver(self) -> bool:
        return self.left and not self.lost_by

    @property
    def is_out(self) -> bool:
        """Whether its person has left, resigned or run out of time, and so ranks last."""
        return self.left or self.lost_by is not None

    @property
    def is_on_last_chance(self) -> bool:
        """Whether missing one more deadline is leaving."""
        return self.missed + 1 >= settings.MISSES_UNTIL_LEAVING

    @property
    def is_played_by_computer(self) -> bool:
        return self.user is None or self.left or self.stand_in

    @property
    def away_since(self) -> float:
        """Meaningless while `online`. It lies ahead while an API request still counts."""
        return max(self.seen_at, self.polled_until)

    def is_away(self, now: float) -> bool:
        if self.online or self.user is None or self.local:
            return False
        return self.away_since <= now

    def wake(self) -> None:
        """Its person has shown that they are there."""
        self.timeouts = 0
        self.idle = self.stand_in = self.missed_start = False
        self.stand_in_votes = []
