"""Clocks and absence: when they run, and what falls due when. Every function is handed its time."""

from collections.abc import Iterator

from django.conf import settings

from lobby.tables.core import calls, invitations, standing_orders, time_controls
from lobby.tables.core.time_controls import Countdown, Due, Stop
from lobby.tables.models import Status, Table
from lobby.tables.seats import Seat

COMPUTER_PAUSE_MS = 600
TEMPO_FACTORS = {"normal": 1.0, "fast": 0.5}
ROLL_CALL_EVERY = 1.0
# A search for a quick game outlasts the first load of its page, and a reload, by these seconds.
SEARCH_LOADING = 10
SEARCH_RELOADING = 3


def showing_seconds(table: Table, showing_ms: int) -> float:
    return showing_ms / 1000 * TEMPO_FACTORS[table.tempo] * settings.SHOWING_FACTOR


def is_contested(table: Table) -> bool:
    """Whether people are playing each other, so that one can keep another waiting."""
    people = table.people
    return table.status == Status.RUNNING and len(people) > 1 and not people[0].local


def countdown(table: Table, now: float) -> Countdown | None:
    """The clock of the seat to move, if it has one."""
    if table.to_move is None or not is_contested(table):
        return None
    seat = table.seats[table.to_move]
    return (
        None if seat.is_played_by_computer else time_controls.of(table).countdown(table, seat, now)
    )


def deadline(table: Table, now: float) -> float | None:
    """When the person to move runs out of time, grace included. None while time stands still."""
    if table.to_move is None or table.is_computers_turn or not is_contested(table):
        return None
    control, stop = time_controls.of(table), why_stopped(table, now)
    if stop and control.has_clock:
        return None
    due = control.due(table, table.seats[table.to_move], stop, now)
    return due.at if due else None


def why_stopped(table: Table, now: float) -> Stop | None:
    for seat in table.seats:  # The usual case, of which a move asks four times.
        if seat.online and not seat.wants_pause and seat.is_staying_person:
            return None
    if not is_contested(table):
        return None
    # Days run on while people are away, so those who are away have a say in a pause too.
    present = table.people if table.days else [s for s in table.people if not s.is_away(now)]
    if not present:
        return "deserted"
    return "paused" if all(seat.wants_pause for seat in present) else None


def is_long_absent(table: Table, seat: Seat, now: float) -> bool:
    until = now if table.stopped_at is None else table.stopped_at
    return seat.is_away(now) and until - seat.away_since >= settings.LONG_ABSENCE


def is_full_and_present(table: Table, now: float) -> bool:
    return len(table.seats) == table.size and not any(seat.is_away(now) for seat in table.seats)


def is_complete(table: Table, now: float) -> bool:
    """Whether every seat is taken and, with a live clock, everyone is connected."""
    if len(table.people) < table.size:
        return False
    is_live = not table.days if table.kind.in_tournament else time_controls.of(table).is_live
    return not is_live or is_full_and_present(table, now)


def forfeits_at(table: Table) -> float:
    """For a tournament's table that waits. `moved_at` is its opening, put off by any outage."""
    return table.moved_at + settings.FORFEIT_AFTER


def has_stopped_searching(seat: Seat, now: float) -> bool:
    return seat.is_away(now) and _search_ends(seat) <= now


def notice_lapsed_requests(table: Table, now: float) -> None:
    """A lapsed API request or a silent socket can stop the clocks, as of when the person went."""
    if table.stopped_at is None and why_stopped(table, now):
        gone = [seat.away_since for seat in table.people if seat.is_away(now)]
        table.stopped_at = max(gone, default=now)
        # A request counts for longer than a clock may run. Whoever returns must still have time.
        if ran_out_unheard(table, table.stopped_at):
            last_heard = max(max(seat.heard_at, seat.seen_at) for seat in table.people)
            table.stopped_at = min(table.stopped_at, last_heard)


def ran_out_unheard(table: Table, now: float) -> bool:
    """Whether time is up, and nobody at the table has been heard since: all may be cut off."""
    clock = countdown(table, now)
    if clock is None or now < clock.grace_ends or not time_controls.of(table).is_live:
        return False
    return all(seat.heard_at < clock.grace_ends for seat in table.people)


def stop_or_resume(table: Table, now: float) -> None:
    """Starts and stops the clocks, and at a waiting table the count of the host's absence."""
    if table.status == Status.WAITING:
        _note_company(table, now)
    if why_stopped(table, now):
        if table.stopped_at is None:
            table.stopped_at = now
    elif table.stopped_at is not None:
        _stand_still(table, table.stopped_at, now)
        table.stopped_at = None


def give_back(table: Table, start: float, end: float) -> None:
    """The site was down from `start` to `end`, so that time counts against nobody."""
    for seat in table.seats:
        if seat.polled_until > start:
            longest = max(seat.polled_until, end + settings.API_PRESENCE)
            seat.polled_until = min(seat.polled_until + end - start, longest)
    _stand_still(table, start, end)
    table.moved_at = _postponed(table.moved_at, start, end)
    if table.stopped_at is not None:
        table.stopped_at = _postponed(table.stopped_at, start, end)
    if table.company_since is not None:
        table.company_since = _postponed(table.company_since, start, end)


def next_due(table: Table, now: float) -> Due | None:
    if table.is_over:
        return None
    if table.is_computers_turn:
        return Due(now, "computer")
    if table.awaits_id is None and standing_orders.move_due(table):
        return Due(now, "order")
    dues = [*(_waiting(table, now) if table.status == Status.WAITING else _running(table, now))]
    if table.kind.with_people and not table.days:
        polling = [seat for seat in table.people if not seat.online and not seat.is_away(now)]
        dues += [Due(seat.away_since, "presence") for seat in polling]
    return min(dues, default=None)


def _waiting(table: Table, now: float) -> Iterator[Due]:
    if table.kind.in_tournament:
        yield Due(now, "start") if is_complete(table, now) else Due(forfeits_at(table), "forfeit")
        return
    if table.kind.is_challenge:
        yield from _challenging(table, now)
    if table.kind.is_search:
        yield from _searching(table, now)
    elif table.days:
        waits_until = table.created_at.timestamp() + settings.SLOW_WAIT
        yield Due(max(waits_until, invitations.keep_table_open_until(table)), "close")
    elif all(seat.is_away(now) for seat in table.people):
        wait = settings.LISTED_WAIT if table.listed else settings.UNLISTED_WAIT
        yield Due(max(table.last_seen + wait, invitations.keep_table_open_until(table)), "close")
    elif table.host and table.host.is_away(now) and not invitations.keep_the_host(table):
        missed_since = max(table.host.away_since, table.company_since or now)
        yield Due(missed_since + settings.HOST_ABSENCE, "host")


def _challenging(table: Table, now: float) -> Iterator[Due]:
    if is_complete(table, now):
        yield Due(now, "start")
    if invitations.open_ones(table):
        yield Due(invitations.lapse_at(table), "lapse")


def _note_company(table: Table, now: float) -> None:
    others = [seat for seat in table.people if seat.user != table.host_id]
    if all(seat.is_away(now) for seat in others):
        table.company_since = None
    elif table.company_since is None:
        table.company_since = now


def _searching(table: Table, now: float) -> Iterator[Due]:
    if is_full_and_present(table, now):
        yield Due(now, "start")
    for seat in table.people:
        if seat.is_away(now):
            yield Due(_search_ends(seat), "unseat")


def _search_ends(seat: Seat) -> float:
    has_been_there = seat.away_since > seat.sat_at
    return seat.away_since + (SEARCH_RELOADING if has_been_there else SEARCH_LOADING)


def _running(table: Table, now: float) -> Iterator[Due]:
    if not is_contested(table):
        yield Due(table.moved_at + settings.IDLE_CLOSE, "close")
    elif table.to_move is not None:
        seat, stop = table.seats[table.to_move], why_stopped(table, now)
        control = time_controls.of(table)
        due = control.due(table, seat, stop, now)
        if not control.is_live and due and now < due.at:
            yield from (Due(at, "call") for at in calls.pending(table, due.at).values())
        is_waiting = due and due.at <= seat.roll_called_at and ran_out_unheard(table, now)
        if due and not is_waiting:
            yield due
        elif due and any(other.online for other in table.people):
            yield Due(seat.roll_called_at + ROLL_CALL_EVERY, "timeout")


def _stand_still(table: Table, start: float, end: float) -> None:
    table.shown_until = _postponed(table.shown_until, start, end)
    if table.days:
        table.turn_began_at = _postponed(table.turn_began_at, start, end)
    for seat in table.people:
        if seat.is_away(end):
            seat.seen_at = _postponed(seat.away_since, start, end)


def _postponed(since: float, start: float, end: float) -> float:
    """Moves the beginning of a span so that none of it lies between `start` and `end`."""
    return since + end - start if since <= start else max(since, end)
