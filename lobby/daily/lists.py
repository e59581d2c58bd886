"""The day's list, and a player's streak."""

from django.db.models import Q, QuerySet

from lobby.accounts.models import User
from lobby.daily import days
from lobby.daily.models import Attempt, Deal, Outcome
from lobby.web.ranking import LISTED, PAGE_SIZE, Line, Ranking, shared_ranks


def listed(deal: Deal) -> QuerySet[Attempt]:
    """An attempt is listed once it is over. From the close on all are, with the 0 they began on."""
    players = {f"user__{flag}": value for flag, value in LISTED.items()}
    attempts = Attempt.objects.filter(deal=deal, struck_for="", **players)
    return attempts if deal.is_closed else attempts.exclude(outcome=Outcome.OPEN)


def ranking(deal: Deal, reader: User, page: int = 1, size: int = PAGE_SIZE) -> Ranking:
    attempts = listed(deal).order_by("-points", "advice", "pk")
    columns = attempts.values_list("user", "user__username", "points", "advice")

    def rank_of(points: int, advice: int) -> int:
        better = Q(points__gt=points) | Q(points=points, advice__lt=advice)
        return 1 + attempts.filter(better).count()

    skipped = (page - 1) * size
    rows = list(columns[skipped : skipped + size + 1])
    first_rank = rank_of(*rows[0][2:]) if rows and skipped else 1
    ranks = shared_ranks([row[2:] for row in rows], first_rank, skipped)
    lines = [Line(rank, *row) for rank, row in zip(ranks, rows, strict=True)]
    own = next((line for line in lines if line.user_id == reader.pk), None)
    if own is None and (row := columns.filter(user=reader).first()):
        own = Line(rank_of(*row[2:]), *row)
    return Ranking(lines[:size], own, page, has_more=len(lines) > size)


def completed(user: User, slug: str) -> QuerySet[Attempt]:
    return Attempt.objects.filter(
        user=user, deal__game=slug, outcome=Outcome.FINISHED, struck_for=""
    )


def streak(user: User, slug: str) -> int:
    """Days in a row whose deal was played to its end in time. Today's may still be to come."""
    played = set(completed(user, slug).values_list("deal__day", flat=True))
    today = days.today()
    last = today if today in played else today - days.ONE_DAY
    length = 0
    while last - length * days.ONE_DAY in played:
        length += 1
    return length
