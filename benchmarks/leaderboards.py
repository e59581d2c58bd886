"""How long a leaderboard page with your own rank takes, with a million results and with a tenth.

Two real sites on PostgreSQL are up at once and take turns, so that noise hits both alike.
Run it from the checkout: `.venv/bin/python -m benchmarks.leaderboards`.
"""

import argparse
import re
import statistics
import sys
import time
from contextlib import ExitStack

import httpx
import psutil
from rich.console import Console
from rich.table import Table

from tests.support.site import Site

MOST_MS = 50
MOST_RATIO = 2
WARM_UP = 10
LIVE_RESULTS = 1000
PAGES = (
    "/leaderboards/borgo/?period=all",
    "/leaderboards/borgo/?period=month",
    "/leaderboards/borgo/?period=week",
    "/leaderboards/borgo/?period=day",
    "/leaderboards/?period=all",
)

# The worst case: one game has all results, and they are all from today, so every board is full.
# Everyone has played, and a few have played very much, which makes for many different sums.
FILL = """
from django.db import connection
from leaderboards import periods
from lobby import clock
from lobby.accounts.models import User
from lobby.daily import days

made = User.objects.bulk_create(User(username=f"Player {n}") for n in range(players))
with connection.cursor() as cursor:
    cursor.execute("SELECT setseed(0.6)")
    cursor.execute(
        '''INSERT INTO leaderboards_result (table_id, user_id, game, at, points, score, rank)
           SELECT n, %(first)s + CASE WHEN n < %(players)s THEN n
                                 ELSE floor(%(players)s * power(random(), 3)) END,
                  'borgo', %(now)s, 20 + floor(random() * 160), 0, 1
           FROM generate_series(0, %(results)s - 1) AS n''',
        {"first": made[0].pk, "players": players, "results": results, "now": clock.now()},
    )
    cursor.execute(
        '''INSERT INTO leaderboards_total (board, user_id, points, listed)
           SELECT board, user_id, points, true FROM unnest(%s::text[]) AS board,
             (SELECT user_id, sum(points) AS points FROM leaderboards_result GROUP BY 1) AS sums
           ORDER BY random()''',
        [[periods.board("borgo", period, days.today()) for period in periods.SUMMED]],
    )
    cursor.execute(
        '''INSERT INTO leaderboards_tally (board, points, people)
           SELECT board, points, count(*) FROM leaderboards_total GROUP BY 1, 2'''
    )
    cursor.execute("VACUUM ANALYZE")
"""

# Results through the site's own code, which leave the tables untidy. The reader has only left a
# game, and so is last: the dearest rank to find.
PLAY = """
import random, time
from django.db import transaction
from leaderboards import booking
from lobby.accounts.models import User
from lobby.tables.models import Table
from lobby.tables.seats import Seat

def count(name, user_id, points):
    with transaction.atomic():
        booking.count(Table(id=name, game="borgo", seats=[Seat("", user_id)]), 0, points)

rng = random.Random(6)
others = list(User.objects.exclude(pk=reader).values_list("pk", flat=True))
began = time.perf_counter()
for n in range(live):
    count(f"live{n}", rng.choice(others), rng.randrange(20, 180))
result = 1000 * (time.perf_counter() - began) / live
count("left", reader, -10)
"""

TRUE_RANK = """
from django.db.models import Sum
from leaderboards.models import Result

sums = dict(Result.objects.values_list("user").annotate(Sum("points")))
result = 1 + sum(points > sums[reader] for points in sums.values())
"""


class Trial:
    """A filled site, and a reader who is logged in to it."""

    def __init__(self, stack: ExitStack, results: int, players: int) -> None:
        site = stack.enter_context(Site(production=True))
        site.python(FILL, results=results, players=players)
        reader = site.player()
        self.booking_ms = site.python(PLAY, reader=reader.id, live=LIVE_RESULTS)
        self.rank = site.python(TRUE_RANK, reader=reader.id)
        cookies = {"sessionid": reader.session}
        client = httpx.Client(base_url=site.url, cookies=cookies, trust_env=False, timeout=60)
        self.client = stack.enter_context(client)
        self.site = site

    def cpu_ms(self) -> float:
        """All that the web server and PostgreSQL have used, their idle sweeps included."""
        postgres = psutil.Process(self.site.postgres.process.pid)
        parts = [psutil.Process(self.site.webs[0].pid), postgres, *postgres.children()]
        return 1000 * sum(sum(part.cpu_times()[:4]) for part in parts)

    def milliseconds(self, path: str) -> float:
        began = time.perf_counter()
        page = self.client.get(path)
        taken = 1000 * (time.perf_counter() - began)
        shown = re.search(r'class="you".*?data-rank="(\d+)"', page.text, re.DOTALL)
        if shown is None or int(shown[1]) != self.rank:
            raise SystemExit(f"{path} does not show the reader's rank, {self.rank}.")
        return taken


def measure(tenth: Trial, whole: Trial, path: str, requests: int, report: Table) -> bool:
    """Adds a page's row to the report, and says whether it meets both targets."""

    def take_turns(count: int) -> list[tuple[float, float]]:
        return [(tenth.milliseconds(path), whole.milliseconds(path)) for _ in range(count)]

    take_turns(WARM_UP)
    cpu_before = whole.cpu_ms()
    few, many = zip(*take_turns(requests), strict=True)
    cpu = (whole.cpu_ms() - cpu_before) / requests
    small, large = statistics.median(few), statistics.median(many)
    times = (small, large, statistics.quantiles(many, n=20)[-1], cpu)
    report.add_row(path, *(f"{it:.1f}" for it in times), f"{large / small:.2f}")
    return large < MOST_MS and large <= MOST_RATIO * small


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000)
    parser.add_argument("--players", type=int, default=50_000)
    parser.add_argument("--requests", type=int, default=100, help="for each page and site")
    given = parser.parse_args()

    console = Console(width=100)
    report = Table("page", "a tenth, ms", "all, ms", "95th percentile", "CPU", "ratio")
    holds = True
    with ExitStack() as stack:
        with console.status("Filling two sites"):
            tenth = Trial(stack, given.results // 10, given.players // 10)
            whole = Trial(stack, given.results, given.players)
        for path in PAGES:
            holds &= measure(tenth, whole, path, given.requests, report)
    console.print(f"{given.results:,} results from {given.players:,} players; medians")
    console.print(report)
    console.print(f"The reader's ranks: {tenth.rank:,} and {whole.rank:,}, as the results add up.")
    console.print(f"Counting a result: {tenth.booking_ms:.1f} ms and {whole.booking_ms:.1f} ms.")
    console.print(f"Under {MOST_MS} ms and at most {MOST_RATIO} times: {'yes' if holds else 'NO'}")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
