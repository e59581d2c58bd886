"""A table as its sockets see it. docs/socket.md describes every field."""

from collections.abc import Iterable

import msgspec
from django.conf import settings
from django.db.models import QuerySet

from lobby import clock
from lobby.contract import Json
from lobby.database.prepared import prepared
from lobby.tables.core import access, banks, deadlines, results, state_cache, time_controls
from lobby.tables.models import Row, Status, Table
from lobby.tables.seats import Seat

ROWS_A_PAGE = 100


def table_message(table: Table, rows: Iterable[Row], now: float, **extra: bool) -> str:
    message = {
        "t": "table",
        "table": snapshot(table, now),
        "rows": [row_json(row) for row in rows],
        "now": clock.millis(now),
        **extra,
    }
    return msgspec.json.encode(message).decode()


def sync_message(table: Table, after: int) -> str:
    """The table, with one page of the rows that lead from `after` up to it."""
    rows = _page(table.id, min(after, table.seq), table.seq)
    more = bool(rows) and rows[-1].seq < table.seq
    return table_message(table, rows, clock.seconds(), sync=True, more=more)


@prepared
def _page(table_id: str, after: int, last: int) -> QuerySet[Row]:
    rows = Row.objects.filter(table=table_id, seq__gt=after, seq__lte=last)
    return rows.order_by("seq")[:ROWS_A_PAGE]


def row_json(row: Row) -> Json:
    return {
        "seq": row.seq,
        "seat": row.seat,
        "cause": row.cause,
        "move": row.move,
        "events": row.events,
    }


def snapshot(table: Table, now: float) -> Json:
    countdown, stopped = _clock(table, now), _stopped(table, now)
    return {
        "id": table.id,
        "game": table.game,
        "mode": table.mode,
        "kind": table.kind,
        "time_control": time_controls.of(table).name,
        "status": table.status,
        "end_reason": table.end_reason or None,
        "seq": table.seq,
        "rev": table.rev,
        "to_move": table.to_move,
        "view": state_cache.view_of(table),
        "options": table.options,
        "size": table.size,
        "level": table.level,
        "clocks": table.clocks,
        "days": table.days or None,
        "bank": banks.setting(table),
        "first": table.first,
        "aids": table.aids,
        "tempo": table.tempo,
        "stake": table.stake,
        "listed": table.listed,
        "quick": table.quick,
        "opened": clock.millis(table.created_at.timestamp()),
        "host": table.host_id,
        "forfeits_at": None if table.state else _forfeits_at(table),
        "seats": [_seat(table, seat, now) for seat in table.seats],
        "clock": countdown,
        "banks": banks.left_ms(table, now),
        "stopped": stopped,
        "deadline": countdown["grace_ends"] if countdown and not stopped else _deadline(table, now),
        "pot": table.pot,
        "settled": table.settled,
        "leave_cost": _leave_cost(table),
        "may_resign": access.may_resign(table),
        "rated": table.kind.is_rated and table.rated,
        "won_by_staying": table.won_by_staying,
        "claim": results.claimable_points(table),
        "result": table.result,
        "played_out": table.is_over and results.is_played_out(table),
        "payouts": table.payouts,
        "practice": table.practice,
        "sealed_until": table.sealed_until and clock.millis(table.sealed_until.timestamp()),
        **_rematch(table),
        "deal_hash": table.deal_hash,
    }


def _forfeits_at(table: Table) -> int | None:
    is_called = table.kind.in_tournament and table.kind.with_people and not table.is_over
    return clock.millis(deadlines.forfeits_at(table)) if is_called else None


def _seat(table: Table, seat: Seat, now: float) -> Json:
    away = not table.days and seat.is_away(now)
    is_missed = away and not seat.left and deadlines.is_contested(table)
    replaceable = is_missed and not table.has_something_at_stake
    return {
        "user": seat.user,
        "name": seat.name,
        "computer": seat.computer,
        "left": seat.left,
        "lost_by": seat.lost_by,
        "away": away,
        "idle": seat.idle,
        "ready": seat.ready,
        "wants_pause": seat.wants_pause,
        "pause_refused_by": seat.pause_refused_by,
        "stand_in": seat.stand_in,
        "stand_in_from": (
            clock.millis(seat.away_since + settings.LONG_ABSENCE) if replaceable else None
        ),
        "stand_in_votes": seat.stand_in_votes,
        "notice": seat.notice,
    }


def _rematch(table: Table) -> Json:
    """Read afresh each time, so that no end board offers a table that has closed."""
    new = Table.objects.filter(pk=table.rematch_id).first() if table.rematch_id else None
    if new is None or (new.is_over and not new.state):
        return {"rematch": None, "next_table": None}
    standing = {
        "id": new.id,
        "status": new.status,
        "host": new.host_id,
        "seated": [seat.user for seat in new.people],
        "kept": [seat.user for seat in new.seats if not seat.ready],
        "free": new.size - len(new.seats) if new.status == Status.WAITING else 0,
    }
    return {"rematch": new.id, "next_table": None if new.is_over else standing}


def _clock(table: Table, now: float) -> Json | None:
    countdown = deadlines.countdown(table, now)
    if countdown is None:
        return None
    times = {name: clock.millis(at) for name, at in countdown._asdict().items()}
    return {"name": table.clock_name, **times}


def _deadline(table: Table, now: float) -> int | None:
    deadline = deadlines.deadline(table, now)
    return None if deadline is None else clock.millis(deadline)


def _stopped(table: Table, now: float) -> Json | None:
    why = deadlines.why_stopped(table, now)
    return why and {"at": clock.millis(table.stopped_at or now), "why": why}


def _leave_cost(table: Table) -> Json:
    if deadlines.is_contested(table):
        return {"points": settings.LEAVER_PENALTY, "taler": table.stake}
    return {"points": 0, "taler": 0}
