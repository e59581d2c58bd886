"""Counting a game for a person, once. This runs in the transaction that ends the game."""

from django.db.models import QuerySet

from leaderboards import periods, totals
from leaderboards.models import Result
from lobby import clock
from lobby.accounts.models import User
from lobby.daily import days
from lobby.database.prepared import insert, prepared
from lobby.tables.core import state_cache
from lobby.tables.models import Table


def count(table: Table, seat: int, points: int) -> None:
    if user := note(table, seat, points):
        today = days.today()
        boards = [periods.board(table.game, period, today) for period in periods.SUMMED]
        totals.update(user, boards, lambda old: old + points)


def note(table: Table, seat: int, points: int) -> User | None:
    """Keeps a seat's result for its profile. Returns its person, unless there was nothing to do."""
    if not (user := _person(table, seat)):
        return None
    result = next(iter(_results(table.id, user.pk)), None)
    if result and not result.awaits_points:
        return None
    result = result or Result(table_id=table.id, user=user, game=table.game)
    result.at, result.points, result.awaits_points = clock.now(), points, False
    if table.result and not table.seats[seat].left:
        result.score = table.result["scores"][seat]
        has_won = table.won_by_staying and not table.seats[seat].lost_by
        result.rank = 1 if has_won else table.result["ranks"][seat]
    if result.pk:
        result.save()
    else:
        insert(result)
    return user


def note_win(table: Table, seat: int) -> None:
    """A win by staying is on the profile at once, whatever follows. Its points come at the end."""
    if user := _person(table, seat):
        score = table.rules.scores(state_cache.state_of(table))[seat]
        won = {"game": table.game, "at": clock.now(), "points": 0, "score": score, "rank": 1}
        Result.objects.get_or_create(
            table_id=table.id, user=user, defaults={**won, "awaits_points": True}
        )


def _person(table: Table, seat: int) -> User | None:
    return next(iter(accounts([table.seats[seat].user or 0])), None)


@prepared
def accounts(user_ids: list[int]) -> QuerySet[User]:
    """Those of them that have not been deleted."""
    return User.objects.filter(pk__in=user_ids, deleted_at=None)


@prepared
def _results(table_id: str, user_id: int) -> QuerySet[Result]:
    return Result.objects.filter(table_id=table_id, user=user_id)
