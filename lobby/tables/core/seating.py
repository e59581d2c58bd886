"""The waiting table: sitting down, getting up, and the start."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lobby import deal
from lobby.accounts.models import User
from lobby.contract import MASTER, Game, Info, Level
from lobby.database.prepared import prepared
from lobby.errors import Conflict, Forbidden, Invalid
from lobby.tables import kinds
from lobby.tables.core import (
    calls,
    connections,
    deadlines,
    ending,
    invitations,
    seat_order,
    stakes,
    store,
)
from lobby.tables.core.change import Change
from lobby.tables.models import EndReason, First, Player, Status, Table, of_kind
from lobby.tables.seats import Seat

COMPUTER_NAMES = ("Siena", "Indigo", "Umbra", "Sepia", "Ocra", "Cobalto", "Carminio")
COUNTS_AGAINST_LIMITS = of_kind(lambda kind: not kind.in_tournament, "table__")
SHARE_PATTERN = re.compile(f"[0-9a-fA-F]{{{2 * deal.SHARE_BYTES}}}")


def sit_down(change: Change, user: User, share: str = "") -> None:
    """The caller has locked the person. A refusal comes before anything is changed."""
    table = change.table
    if share and not SHARE_PATTERN.fullmatch(share):
        raise Invalid("bad_share", _("A share is 64 hexadecimal digits."))
    if not user.is_active:
        raise Forbidden("banned", _("This account cannot play."))
    if not table.kind.in_tournament:
        _require_room(user, is_slow=bool(table.days))
    seat = Seat(user.username, user.pk, share=share.lower(), seen_at=change.now)
    seat.sat_at = change.now
    seat.online = connections.has_socket(table, user.pk)
    stakes.hold(table, seat, user)
    table.seats = [*(other for other in table.seats if other.user != user.pk), seat]
    change.log("join", len(table.seats) - 1)


def _require_room(user: User, *, is_slow: bool) -> None:
    """Slow tables have a limit of their own, beside that for all others."""
    if is_slow:
        limit = settings.MAX_SLOW_TABLES
        message = _("You have %(count)d unfinished slow tables. Finish or leave one first.")
    else:
        limit = settings.MAX_TABLES
        message = _("You have %(count)d unfinished tables. Finish or leave one first.")
    if sum(bool(days) == is_slow for (days,) in _days_of_unfinished(user.pk)) >= limit:
        raise Conflict("too_many_tables", message % {"count": limit})


@prepared
def _days_of_unfinished(user_id: int) -> QuerySet[Player, tuple[int]]:
    playing = Player.objects.filter(COUNTS_AGAINST_LIMITS, user=user_id, playing=True)
    return playing.values_list("table__days")


def assign_seat(change: Change, user: User) -> None:
    """By a tournament. Entering it was their consent, and they have yet to come."""
    table = change.table
    table.seats.append(
        Seat(user.username, user.pk, missed_start=True, sat_at=change.now, seen_at=change.now)
    )
    table.moved_at = change.now
    change.log("join", len(table.seats) - 1)


def go_on_without_forfeiters(change: Change, *, waits: bool) -> None:
    """A tournament's table has lost a seat. With fewer than two left, whoever has one has won."""
    table = change.table
    if len(table.seats) < 2:
        ending.call_off(change, EndReason.NO_SHOW)
        return
    table.size = len(table.seats)
    if not waits:
        begin(change, fill=False)


def keep_seat(change: Change, user: User) -> None:
    """A kept seat binds its person to nothing, and holds no stake, until they sit down."""
    change.table.seats.append(Seat(user.username, user.pk, ready=False, seen_at=change.now))


def get_up(change: Change, index: int, *, by_host: bool = False) -> None:
    table = change.table
    ending.lock_people(table)
    change.log("leave", index)
    seat = table.seats.pop(index)
    stakes.refund(table, seat)
    invitations.note_gone(table, seat, by_host=by_host)
    if table.kind.in_tournament:
        go_on_without_forfeiters(change, waits=True)
    elif not table.people:
        ending.call_off(change)
    elif seat.user == table.host_id:
        pass_hosting(change)
    elif not seat.ready and (by_host or len(table.people) > 1):
        # A host who is left alone is not put against computers by another person's no.
        start_if_all_are_there(change)


def pass_hosting(change: Change) -> None:
    """To whoever sat down first among those who are there."""
    calls.end(change.table, calls.Call.START)
    change.table.host_id = min(change.table.people, key=lambda seat: seat.is_away(change.now)).user


def start_if_all_are_there(change: Change) -> None:
    """Starts a table of a kind that waits for no word from its host."""
    table = change.table
    is_reached = {
        "at_once": True,
        "host": False,
        "full": deadlines.is_full_and_present(table, change.now),
        "complete": deadlines.is_complete(table, change.now),
        "all_ready": all(seat.ready for seat in table.seats),
    }
    if is_reached[table.kind.starts] or (table.days and table.is_full):
        begin(change, fill=False)


def begin(change: Change, *, fill: bool) -> None:
    table = change.table
    invitations.withdraw_all(table)
    table.listed |= table.listed_at_start
    table.seats = [seat for seat in table.seats if seat.ready]
    if fill or (len(table.seats) == 1 and table.kind.with_people):
        add_computers(table, table.size - len(table.seats))
    elif table.kind.with_people:
        add_computers(table, table.rules.info.min_players - len(table.seats))
    if table.kind.with_people and len(table.people) == 1:
        store.lock_people([table.host_id])
        stakes.refund(table, table.people[0])
        table.kind, table.stake, table.clocks, table.listed = kinds.COMPUTER, 0, {}, False
        table.days = table.bank_minutes = table.bank_increment = 0
        table.first, table.first_id, table.aids = First.LOT, None, True
    table.shares = [seat.share for seat in table.seats if seat.share]
    if table.kind.seating == "lot":
        seat_order.draw(table)
    for seat in table.people:
        seat.missed_start = seat.is_away(change.now)
        seat.seen_at = change.now
    table.options = {**table.options, "players": len(table.seats)}
    table.status = Status.RUNNING
    change.advance(table.rules.start(table.options), "start")


def add_computers(table: Table, count: int) -> None:
    taken = {seat.name for seat in table.seats}
    level = level_of(table)
    names = (name for name in computer_names(table.rules, level) if name not in taken)
    table.seats += [Seat(next(names), computer=level) for _seat in range(count)]


def computer_names(game: Game[Any], level: Level) -> Iterator[str]:
    """The level's character and its relatives, and then the same again with numbers."""
    family = game.ladder.characters[level].family if game.ladder else COMPUTER_NAMES
    yield from family
    for number in itertools.count(2):
        yield from (f"{name} {number}" for name in family)


def level_of(table: Table) -> Level:
    return nearest_level(table.rules.info, table.level)


def nearest_level(info: Info, level: Level) -> Level:
    """A stored level, or else the nearest one that the game has on this machine."""
    if level in info.levels:
        return level
    return info.advice_level if level == MASTER else info.default_level
