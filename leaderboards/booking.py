"""Counting a game for a person, once. This runs in the transaction that ends the game."""

from leaderboards import periods, totals
from leaderboards.models import Result
from lobby import clock
from lobby.accounts.models import User
from lobby.daily import days
from lobby.tables.models import Table


def count(table: Table, seat: int, points: int) -> None:
    if user := note(table, seat, points):
        today = days.today()
        boards = [periods.board(table.game, period, today) for period in periods.SUMMED]
        totals.update(user, boards, lambda old: old + points)


def note(table: Table, seat: int, points: int) -> User | None:
    """Keeps a seat's result for its profile. Returns its person, unless there was nothing to do."""
    user = User.objects.filter(pk=table.seats[seat].user or 0, deleted_at=None).first()
    if user is None or Result.objects.filter(table_id=table.id, user=user).exists():
        return None
    result = Result(table_id=table.id, user=user, game=table.game, at=clock.now(), points=points)
    if table.result and not table.seats[seat].left:
        result.score, result.rank = table.result["scores"][seat], table.result["ranks"][seat]
    result.save()
    return user
