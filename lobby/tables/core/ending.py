"""How a table ends: the result, the pot, and word to the leaderboards, in one transaction."""

from dataclasses import asdict

from django.conf import settings

from lobby import clock
from lobby.contract import Result
from lobby.tables import signals
from lobby.tables.core import deadlines, stakes, state_cache, store
from lobby.tables.core.change import Change
from lobby.tables.models import EndReason, Status, Table


def finish(change: Change) -> None:
    """The last move has been made."""
    table = change.table
    lock_people(table)
    change.give_back_downtime()
    gone = [
        index
        for index in _staying(table)
        if table.seats[index].idle
        and deadlines.is_long_absent(table, table.seats[index], change.now)
    ]
    if len(gone) < len(table.people):
        for index in gone:
            penalise(table, index)
    result = table.rules.result(state_cache.state_of(table))
    settle(table, result.ranks)
    _keep_result(table, result)
    for index in _staying(table):
        _book(table, index, result.points[index])
    _end(table, Status.FINISHED)


def finish_early(change: Change) -> None:
    """The last person of a game between people goes: first in rank, but with no points."""
    table = change.table
    scores = table.rules.scores(state_cache.state_of(table))
    standing = [
        (seat.is_staying_person, not seat.left, 0 if seat.left else score)
        for seat, score in zip(table.seats, scores, strict=True)
    ]
    ranks = [1 + sum(other > own for other in standing) for own in standing]
    nothing = [0] * len(ranks)
    _keep_result(table, Result(ranks, scores, points=nothing, bonus=nothing, daily=nothing))
    _end(table, Status.FINISHED, EndReason.LAST_PERSON)


def call_off(change: Change, reason: str = "") -> None:
    """Ends a table with no result, and returns every stake that is still in the pot."""
    lock_people(change.table)
    for seat in change.table.seats:
        stakes.refund(change.table, seat)
    _end(change.table, Status.ABORTED, reason)


def penalise(table: Table, index: int) -> None:
    """Makes a leaver of this seat. Its stake stays in the pot."""
    seat = table.seats[index]
    seat.wake()
    seat.left = True
    _book(table, index, -settings.LEAVER_PENALTY)


def settle(table: Table, ranks: list[int]) -> None:
    """Pays the pot and moves the ratings, once."""
    if table.settled or not table.kind.with_people:
        return
    table.settled = True
    staying = _staying(table)
    best = min(ranks[index] for index in staying)
    stakes.pay_out(table, [index for index in staying if ranks[index] == best])
    if table.kind.is_rated and table.rated:
        last = len(table.seats) + 1
        by_user = {
            seat.user: last if seat.left else rank
            for seat, rank in zip(table.seats, ranks, strict=True)
            if seat.user is not None
        }
        signals.ranked.send(Table, table=table, ranks=by_user)


def lock_people(table: Table, *newcomers: int) -> None:
    store.lock_people([*(seat.user for seat in table.seats), *newcomers])


def _staying(table: Table) -> list[int]:
    return [index for index, seat in enumerate(table.seats) if seat.is_staying_person]


def _keep_result(table: Table, result: Result) -> None:
    table.result = asdict(result)
    for index, seat in enumerate(table.seats):
        if seat.left:
            table.result["points"][index] = -settings.LEAVER_PENALTY
            table.result["bonus"][index] = 0


def _book(table: Table, index: int, points: int) -> None:
    if table.kind.gives_points:
        seat = table.seats[index]
        signals.points_earned.send(
            Table, table=table, user_id=seat.user, seat=index, points=points, left=seat.left
        )


def _end(table: Table, status: Status, reason: str = "") -> None:
    table.status, table.end_reason = status, reason
    table.ended_at = clock.now()
    table.to_move = None
    signals.table_ended.send(Table, table=table)
