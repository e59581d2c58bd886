"""Scheduled jobs that keep the boards small. Ranks are right whether or not they have run."""

from collections import Counter
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Q

from leaderboards import periods
from leaderboards.models import Tally, Total
from lobby.contract import games
from lobby.daily import days
from lobby.jobs import batches, locks

# A job is short, so that it keeps no worker from a timeout. What is left waits for the next run.
FOLDED_AT_ONCE = 500
DROPPED_AT_ONCE = 10_000
TURN = "leaderboards tallies"


def fold_tallies() -> None:
    """Makes one row of all that count the same points on the same board."""
    for game in games():
        for period in periods.Period:
            _fold(periods.board(game, period, days.today()))


def drop_past_boards() -> None:
    """No page shows a period that is over. The results that made it up are kept."""
    yesterday = days.today() - timedelta(days=1)
    past = Q(pk__in=[])
    for game in games():
        for period in periods.Period:
            if periods.first_day(period, yesterday):
                oldest = periods.board(game, period, yesterday)
                past |= Q(board__startswith=f"{game} {period.value} ", board__lt=oldest)
    for rows in (Total.objects.all(), Tally.objects.all()):
        batches.delete(rows.filter(past), at_most=DROPPED_AT_ONCE)


def _fold(board: str) -> None:
    tallies = Tally.objects.filter(board=board)
    crowded = tallies.values("points").annotate(rows=Count("*")).filter(rows__gt=1)
    sums = list(crowded.order_by("-rows").values_list("points", flat=True)[:FOLDED_AT_ONCE])
    if not sums:
        return
    with transaction.atomic():
        locks.take_turns(TURN)
        rows = tallies.filter(points__in=sums).values_list("pk", "points", "people")
        people: Counter[int] = Counter()
        read = []
        for pk, points, count in rows[:DROPPED_AT_ONCE]:
            people[points] += count
            read.append(pk)
        # By id, so that a row that a game has added meanwhile stays.
        Tally.objects.filter(pk__in=read).delete()
        Tally.objects.bulk_create(
            Tally(board=board, points=points, people=count)
            for points, count in people.items()
            if count
        )
