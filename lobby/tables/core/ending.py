"""How a table ends: the result, the pot, and word to the leaderboards, in one transaction."""

from lobby import clock
from lobby.tables import signals
from lobby.tables.core import banks, deadlines, results, stakes, state_cache, store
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
            take_out(change, index)
    result = table.rules.result(state_cache.state_of(table))
    settle(table, result.ranks)
    table.result = results.to_store(table, result)
    for index in _staying(table):
        _book(table, index, result.points[index])
    _end(table, Status.FINISHED)


def finish_early(change: Change) -> None:
    """The last person of a game between people goes, and claims its points if they may."""
    table = change.table
    result = results.if_last_person_goes(table)
    table.result = results.to_store(table, result)
    if table.won_by_staying:
        [index] = _staying(table)
        _book(table, index, result.points[index])
    _end(table, Status.FINISHED, EndReason.LAST_PERSON)


def finish_by_loss(change: Change, loser: int, reason: EndReason) -> None:
    """One of two has resigned or run out of time. The other gets what staying would have given."""
    table, winner = change.table, 1 - loser
    banks.book_time_taken(table, change.now)
    lock_people(table)
    table.won_by_staying = results.is_under_way(table)
    table.seats[loser].left_early = not table.won_by_staying
    result = results.if_won_now(table, winner)
    settle(table, result.ranks)
    table.result = results.to_store(table, result)
    _book(table, loser, 0)
    if table.won_by_staying:
        _book(table, winner, result.points[winner])
    _end(table, Status.FINISHED, reason)


def call_off(change: Change, reason: str = "") -> None:
    """Ends a table with no result, and returns every stake that is still in the pot."""
    banks.book_time_taken(change.table, change.now)
    lock_people(change.table)
    for seat in change.table.seats:
        stakes.refund(change.table, seat)
    _end(change.table, Status.ABORTED, reason)


def take_out(change: Change, index: int, cause: str = "leave") -> None:
    """A person leaves while another still plays. If just one stays, that one has come first."""
    table = change.table
    change.log(cause, index)
    penalise(table, index)
    if len(table.people) == 1:
        settle(table, [1] * len(table.seats))
        table.won_by_staying = not table.seats[index].left_early
        if table.won_by_staying:
            signals.won_by_staying.send(Table, table=table)


def penalise(table: Table, index: int) -> None:
    """Marks the seat as left. Its stake stays in the pot, and a leaver also pays the penalty."""
    seat = table.seats[index]
    seat.wake()
    seat.left, seat.left_early = True, not results.is_under_way(table)
    _book(table, index, results.points_for_going(seat))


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
            seat.user: last if seat.is_out else rank
            for seat, rank in zip(table.seats, ranks, strict=True)
            if seat.user is not None
        }
        signals.ranked.send(Table, table=table, ranks=by_user)


def lock_people(table: Table, *newcomers: int) -> None:
    store.lock_people([*(seat.user for seat in table.seats), *newcomers])


def _staying(table: Table) -> list[int]:
    return [index for index, seat in enumerate(table.seats) if seat.is_staying_person]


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
