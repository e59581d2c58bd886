"""What a large tournament costs: `python -m benchmarks.tournament`.

The organiser starts round after round of a Swiss by the API, while two bystanders keep playing.
Between rounds, results are made up. It exits with 1 if a target is missed.
"""

import argparse
import sys
from typing import NamedTuple

from benchmarks.driver import report, sites
from benchmarks.driver.bystanders import Bystanders, Timed
from tests.support.player import Player
from tests.support.site import Site

LONGEST_START = 3.0
LONGEST_MOVE = 0.15
FEW = 8

_ENTER = """
import secrets
from lobby.accounts.models import User
from lobby.tournaments.actions import entering

for _ in range(count):
    entering.join(tournament, User.objects.create_user(f"Entrant{secrets.token_hex(5)}"))
"""

_MAKE_UP_RESULTS = """
from random import Random
from django.db import transaction
from lobby.contract import ranks_of
from lobby.tables.models import Table
from lobby.tournaments.models import Outcome, Pairing

rng = Random(seed)
with transaction.atomic():
    for pairing in Pairing.objects.filter(round__tournament=tournament, outcome=Outcome.PENDING):
        pairing.scores = [rng.randrange(60, 110) for _ in pairing.players]
        pairing.ranks, pairing.outcome = ranks_of(pairing.scores), Outcome.PLAYED
        pairing.save()
    tables = Table.objects.filter(pairing__round__tournament=tournament)
    tables.update(status="aborted", due_at=None)
"""

_QUERIES = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

client = Client(headers={"host": "127.0.0.1"})
client.get("/tournaments/")
with CaptureQueriesContext(connection) as queries:
    assert client.get(f"/tournaments/{tournament}/").status_code == 200
result = len(queries)
"""


class Run(NamedTuple):
    rounds: list[Timed]
    closing: Timed
    queries: tuple[int, int]  # of the page, for a few and for all


def organise(site: Site, organiser: Player, entrants: int, rounds: int, slow: bool) -> str:
    table = {"days": 3} if slow else {"bank": {"minutes": 15}}
    settings = {"game": "borgo", "format": "swiss", "rounds": rounds, "fee": 10, "table": table}
    tournament: str = organiser.post("tournaments", name="Open", **settings)["id"]
    site.python(_ENTER, tournament=tournament, count=entrants)
    return tournament


def measure(set_up: str, entrants: int, rounds: int, slow: bool) -> Run:
    with sites.real_site(set_up) as site:
        organiser = site.player()
        few = organise(site, organiser, FEW, 3, slow)
        organiser.post(f"tournaments/{few}/next")
        site.python(_MAKE_UP_RESULTS, tournament=few, seed=0)
        organiser.post(f"tournaments/{few}/next")
        large = organise(site, organiser, entrants, rounds, slow)
        bystanders, timed = Bystanders(site.player(), site.player()), []

        def advance() -> None:
            organiser.post(f"tournaments/{large}/next")

        for number in range(1, rounds + 1):
            timed.append(bystanders.during(advance))
            games = organiser.get(f"tournaments/{large}")["rounds"][number - 1]
            assert sum(game["table"] is not None for game in games) == entrants // 2
            if number == rounds:
                small_page, large_page = (
                    site.python(_QUERIES, tournament=it) for it in (few, large)
                )
            site.python(_MAKE_UP_RESULTS, tournament=large, seed=number)
        closing = bystanders.during(advance)
        sites.require_clean_log(site)
    return Run(timed, closing, (small_page, large_page))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-up", choices=sites.SET_UPS, help="default: both")
    parser.add_argument("--entrants", type=int, default=128)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--slow", action="store_true", help="games over days, which start at once")
    given = parser.parse_args()

    rows, holds = [], []
    for set_up in [given.set_up] if given.set_up else sites.SET_UPS:
        run = measure(set_up, given.entrants, given.rounds, given.slow)
        seconds = [it.seconds for it in run.rounds]
        moves = [move for it in (*run.rounds, run.closing) for move in it.moves]
        few, all_ = run.queries
        holds.append(max(seconds) <= LONGEST_START and max(moves) <= LONGEST_MOVE and few == all_)
        starts = (seconds[0], seconds[-1], max(seconds), run.closing.seconds)
        waits = (report.percentile(moves, 50), max(moves))
        figures = [*(f"{it:.2f} s" for it in starts), *(f"{it * 1000:.0f} ms" for it in waits)]
        rows.append([set_up, *figures, f"{few}, {all_}", report.verdict(holds[-1])])
    columns = ["", "first round", "last", "slowest", "closing", "median move", "longest"]
    columns += [f"queries for {FEW}, {given.entrants}", "3 s, 150 ms, equal"]
    report.show(f"{given.rounds} Swiss rounds for {given.entrants} people", columns, rows)
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
