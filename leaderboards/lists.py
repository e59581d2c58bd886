"""Reading a board: a page of it, and one person's place."""

from django.db.models import Sum

from leaderboards import periods
from leaderboards.models import Tally, Total
from leaderboards.periods import Period
from lobby.accounts.models import User
from lobby.daily import days
from lobby.web.ranking import PAGE_SIZE, Line, Ranking, shared_ranks


def ranking(
    game: str, period: Period, reader: User | None, page: int = 1, size: int = PAGE_SIZE
) -> Ranking:
    board = periods.board(game, period, days.today())
    skipped = (page - 1) * size
    totals = Total.objects.filter(board=board, listed=True).order_by("-points", "user")
    # Names are fetched afterwards, or a late page would look up every name that it skips.
    rows = list(totals.values_list("user", "points")[skipped : skipped + size + 1])
    names = dict(User.objects.filter(pk__in=dict(rows)).values_list("pk", "username"))
    first_rank = _rank(board, rows[0][1]) if rows and skipped else 1
    ranks = shared_ranks([points for _, points in rows], first_rank, skipped)
    lines = [
        Line(rank, user_id, names.get(user_id, ""), points)
        for rank, (user_id, points) in zip(ranks, rows, strict=True)
    ]
    own = None
    if reader:
        on_page = (line for line in lines if line.user_id == reader.pk)
        own = next(on_page, None) or place(game, period, reader)
    return Ranking(lines[:size], own, page, has_more=len(lines) > size)


def place(game: str, period: Period, user: User) -> Line | None:
    """None for whoever is not on this list."""
    board = periods.board(game, period, days.today())
    total = Total.objects.filter(board=board, user=user, listed=True).first()
    if total is None:
        return None
    return Line(_rank(board, total.points), user.pk, user.username, total.points)


def _rank(board: str, points: int) -> int:
    above = Tally.objects.filter(board=board, points__gt=points)
    return 1 + int(above.aggregate(people=Sum("people", default=0))["people"])
