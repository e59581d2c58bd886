"""What a profile tells of a player."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, Q, Sum

from leaderboards import archive, chart, lists
from leaderboards.models import Rating, Result
from leaderboards.periods import Period
from lobby.accounts.models import User
from lobby.contract import Info, games
from lobby.daily import lists as daily_lists
from lobby.daily.models import Attempt
from lobby.daily.overview import member_of
from lobby.tables.models import Table
from lobby.tables.seats import Loss
from lobby.web.ranking import Line

BEST_SHOWN = 3
RECENT_SHOWN = 15
RATINGS_CHARTED = 200


@dataclass(frozen=True)
class Played:
    result: Result
    info: Info
    others: list[str]  # the other people
    seats: int
    url: str  # empty if the reader has no way to that table
    rating: Rating | None
    lost_by: Loss | None = None
    won_by: Loss | None = None  # what the other of two seats lost by


@dataclass(frozen=True)
class Career:
    info: Info
    games: int
    wins: int
    points: int
    place: Line | None
    best: list[Played]
    rating: Rating | None
    chart: chart.Chart | None
    best_daily: Attempt | None
    streak: int


def career(player: User, info: Info, reader: User | None) -> Career:
    results = Result.objects.filter(user=player, game=info.slug)
    sums = results.aggregate(
        games=Count("*"), wins=Count("pk", filter=Q(rank=1)), total=Sum("points", default=0)
    )
    best = results.filter(points__gt=0).order_by("-points", "at")[:BEST_SHOWN]
    latest = Rating.objects.filter(user=player, game=info.slug).order_by("-pk")
    ratings = list(latest[:RATINGS_CHARTED])[::-1]
    dailies = daily_lists.completed(player, info.slug).select_related("deal")
    reads_dailies = member_of(reader) is not None
    return Career(
        info=info,
        games=sums["games"],
        wins=sums["wins"],
        points=sums["total"],
        place=lists.place(info.slug, Period.ALL, player),
        best=_described(best, reader),
        rating=ratings[-1] if ratings else None,
        chart=chart.of(ratings) if ratings else None,
        best_daily=dailies.order_by("-points", "pk").first() if reads_dailies else None,
        streak=daily_lists.streak(player, info.slug),
    )


def recent_games(player: User, reader: User | None) -> list[Played]:
    results = Result.objects.filter(user=player, game__in=list(games()))
    return _described(results.order_by("-at")[:RECENT_SHOWN], reader)


def _described(found: Iterable[Result], reader: User | None) -> list[Played]:
    results = list(found)
    ids = [result.table_id for result in results]
    tables = Table.objects.only("seats", "listed", "status").in_bulk(ids)
    ratings = Rating.objects.filter(table_id__in=ids)
    rated = {(rating.table_id, rating.user_id): rating for rating in ratings}
    described = []
    for result in results:
        table = tables.get(result.table_id)
        seats = table.seats if table else []
        losses = {seat.user: seat.lost_by for seat in seats if seat.lost_by}
        described.append(
            Played(
                result=result,
                info=games()[result.game].info,
                others=[seat.name for seat in seats if seat.user not in (None, result.user_id)],
                seats=len(seats),
                url=table.get_absolute_url() if table and archive.is_open_to(table, reader) else "",
                rating=rated.get((result.table_id, result.user_id)),
                lost_by=losses.pop(result.user_id, None),
                won_by=next(iter(losses.values()), None) if len(seats) == 2 else None,
            )
        )
    return described
