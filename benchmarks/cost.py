"""The CPU time of a stored and delivered move: `python -m benchmarks.cost`.

Production is compared with boardgame.io, which needs PostgreSQL, Redis, Node and npm. With
`--against`, the embedded set-up is compared with an earlier version of itself instead. Clients ask
for nothing new. It exits with 1 if a game costs more than it may.
"""

import argparse
import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.driver import bursts, report, sites
from benchmarks.driver.bursts import Contender
from benchmarks.driver.match import GAMES
from benchmarks.peer.match import PeerMatch
from benchmarks.peer.process import running_peer
from tests.support.site import Site

MOST_TIMES_THE_PEER = {"orbit": 0.5, "borgo": 0.65}
MOST_TIMES_THE_EARLIER = 0.75
PARTS = ("server", "workers", "PostgreSQL", "Redis", "")


class Comparison(NamedTuple):
    ours: Contender
    theirs: Contender
    most: float


@contextmanager
def against_the_peer(given: argparse.Namespace) -> Iterator[list[Comparison]]:
    with (
        sites.real_site("production", webs=given.webs) as site,
        running_peer(site.postgres, given.peer_folder) as server,
        _checked_contenders(site, given.tables) as ours,
    ):
        openers = [partial(PeerMatch.open, server.url)] * given.tables
        peer = Contender("boardgame.io", [*openers], server.cpu)
        yield [Comparison(ours[game], peer, MOST_TIMES_THE_PEER[game]) for game in GAMES]
        bursts.require_stored(server.stored_moves(), peer)


@contextmanager
def against_an_earlier_version(given: argparse.Namespace) -> Iterator[list[Comparison]]:
    with (
        sites.checkout(given.against) as folder,
        sites.real_site("embedded", root=folder) as old_site,
        sites.real_site("embedded") as site,
        _checked_contenders(old_site, given.tables, ", earlier") as old,
        _checked_contenders(site, given.tables) as ours,
    ):
        yield [Comparison(ours[game], old[game], MOST_TIMES_THE_EARLIER) for game in GAMES]


@contextmanager
def _checked_contenders(site: Site, tables: int, label: str = "") -> Iterator[dict[str, Contender]]:
    found = {
        game: bursts.contender_of(site, game, name + label, tables) for game, name in GAMES.items()
    }
    yield found
    bursts.require_stored(sites.stored_moves(site), *found.values())
    sites.require_clean_log(site)


def show(comparisons: list[Comparison], runs: list[dict[str, Contender]]) -> bool:
    """Each figure is the median of the runs, and each ratio is taken within a run."""
    verdicts, holds = {}, True
    for ours, theirs, most in comparisons:
        ratios = [run[ours.name].ms_a_move() / run[theirs.name].ms_a_move() for run in runs]
        holds &= median(ratios) <= most
        each = " ".join(f"{ratio:.2f}" for ratio in ratios)
        verdict = f"{most}: {report.verdict(median(ratios) <= most)}"
        verdicts[ours.name] = [f"{median(ratios):.2f}", each, verdict]
    rows = []
    for name in runs[0]:
        costs = [f"{median(run[name].ms_a_move(part) for run in runs):.2f}" for part in PARTS]
        rows.append([name, sum(run[name].moves for run in runs), *costs, *verdicts.get(name, [])])
    columns = ["", "moves", *PARTS[:-1], "all", "ratio", "by run", "at most"]
    report.show("Milliseconds of CPU a move", columns, rows)
    return holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    bursts.add_arguments(parser)
    parser.add_argument("--against", help="a checkout of this project, or a git revision")
    parser.add_argument("--webs", type=int, default=1, help="with 2, every move crosses Redis")
    parser.add_argument("--peer-folder", type=Path, help="keeps the peer's packages between runs")
    given = parser.parse_args()

    with (against_an_earlier_version if given.against else against_the_peer)(given) as comparisons:
        everyone = {each.name: each for ours, theirs, _ in comparisons for each in (theirs, ours)}
        turns = given.rate, given.warm_up, given.bursts, given.runs
        runs = asyncio.run(bursts.take_turns([*everyone.values()], *turns))
    return int(not show(comparisons, [{each.name: each for each in run} for run in runs]))


if __name__ == "__main__":
    sys.exit(main())
