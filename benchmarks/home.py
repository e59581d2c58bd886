"""The home page's queries, and a keen player's pages on a big site: `python -m benchmarks.home`."""

import argparse
import statistics
import sys

from benchmarks import growth
from benchmarks.driver import report, sites
from tests.support.player import Player
from tests.support.site import Site

SLOWEST_PAGE = 0.2
REQUESTS = 9

HOME_QUERIES = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from lobby.accounts.models import User
from tests.friends.helpers import befriend, slow_table

reader, client, result = User.objects.get(pk=user), Client(HTTP_HOST="localhost"), []
client.force_login(reader)
for count in range(1, 31):
    other = User.objects.create_user(f"Friend {count}")
    befriend(reader, other)
    slow_table(reader, other, 3, game="borgo")
    if count in (1, 30):
        client.get("/")
        with CaptureQueriesContext(connection) as queries:
            page = client.get("/")
        result.append((page.text.count('id="home-to-'), len(queries)))
"""

# The worst case for a score: one person was the opponent in every one of the keen player's games.
ONE_RIVAL = """
from django.db import transaction
from lobby.tables.models import Player, Table

with transaction.atomic():
    theirs = list(Table.objects.filter(players__user=keen).only("seats"))
    for table in theirs:
        next(seat for seat in table.seats if seat.user != keen).user = rival
    Table.objects.bulk_update(theirs, ["seats"], batch_size=200)
    own = Player.objects.filter(user=keen).values("table")
    Player.objects.filter(table__in=own).exclude(user=keen).update(user=rival)
result = theirs[0].id
"""


def measure_home(site: Site) -> bool:
    counts = site.python(HOME_QUERIES, user=site.player().id)
    (one, few), (thirty, many) = counts
    growth.require((one, thirty) == (1, 30), f"The home page shows {one} and {thirty} tables.")
    report.show("The home page", ["tables", "queries"], counts)
    print(f"As many with 30 as with one: {report.verdict(few == many)}")
    return bool(few == many)


def measure_pages(tasks: growth.Tasks, title: str, pages: dict[str, tuple[Player, str]]) -> bool:
    seconds = {
        name: statistics.median(tasks.page(*page).elapsed.total_seconds() for _ in range(REQUESTS))
        for name, page in pages.items()
    }
    rows = [
        (name, f"{1000 * taken:.0f}", report.verdict(taken < SLOWEST_PAGE))
        for name, taken in seconds.items()
    ]
    report.show(f"{title}, median of {REQUESTS}", ["page", "ms", f"under {SLOWEST_PAGE} s"], rows)
    return max(seconds.values()) < SLOWEST_PAGE


def measure_download(tasks: growth.Tasks) -> bool:
    tasks.download(f"/players/{tasks.keen.id}/games/records/")
    records, is_small = tasks.file.count(b"\n"), tasks.download_mb < growth.MOST_DOWNLOAD_MB
    growth.require(records >= tasks.games, f"The download has only {records} records.")
    print(
        f"{records} records are {len(tasks.file) / 1e6:.0f} MB, and the server grew by"
        f" {tasks.download_mb:.0f} MB. Under {growth.MOST_DOWNLOAD_MB} MB:"
        f" {report.verdict(is_small)}"
    )
    return is_small


def measure_keen_player(site: Site, sizes: dict[str, int]) -> bool:
    keen, rival = growth.build(site, **sizes), site.player()
    tasks, profile = growth.Tasks(site, keen, rival, sizes["games"]), f"/players/{keen.id}/"
    many_opponents = {
        "home": (keen, "/"),
        "profile": (rival, profile),
        "archive": (rival, f"{profile}games/"),
        "its last page": (keen, f"{profile}games/?page={sizes['games'] // 25}"),
        "search for a name": (keen, "/friends/?name=yer"),
    }
    holds = measure_pages(tasks, "With many opponents", many_opponents)
    table_id = site.python(ONE_RIVAL, keen=keen.id, rival=rival.id)
    one_opponent = {
        "profile with the score": (rival, profile),
        "score on the end board": (keen, f"/tables/{table_id}/score/"),
        "archive, filtered": (keen, f"{profile}games/?game=borgo&opponent={rival.id}"),
    }
    shows_score = "data-score" in tasks.page(rival, profile).text
    growth.require(shows_score, "The profile shows no score.")
    holds &= measure_pages(tasks, "With every game against one person", one_opponent)
    return measure_download(tasks) and holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-up", choices=sites.SET_UPS, default="embedded")
    parser.add_argument("--tables", type=int, default=200_000)
    parser.add_argument("--games", type=int, default=5000, help="of the keen player")
    given = parser.parse_args()
    sizes = {"tables": given.tables, "accounts": given.tables // 4, "games": given.games}
    with sites.real_site(given.set_up) as site:
        holds = measure_keen_player(site, sizes)
        holds &= measure_home(site)
        sites.require_clean_log(site)
    print(f"Home and profile, {given.set_up}: {report.verdict(holds)}")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
