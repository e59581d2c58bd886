"""What idle sockets cost a move, and in memory: `python -m benchmarks.idle`.

Two sites are up at once and take turns, one with 200 idle sockets and one with 2,000. Each socket
is another person's, two to a running game, and answers its heartbeats. The moves are Speedorbit's,
which are the cheaper and so show more of any other cost. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import sys
from itertools import cycle
from random import Random

from benchmarks.driver import bursts, meters, report, sites
from benchmarks.driver.match import GAMES, Match
from tests.support.site import Site

MOST_RATIO = 1.3
MOST_KB = 150
DEEPEST = 60


async def idle_tables(site: Site, sockets: int) -> list[Match]:
    pairs, rng = await asyncio.to_thread(sites.pairs, site, sockets // 2), Random(1)
    plans = [(game, pair, rng.randrange(DEEPEST)) for pair, game in zip(pairs, cycle(GAMES))]
    ids = await asyncio.to_thread(sites.lay_tables, site, plans, clock=None)
    return [await Match.resume(table, pair) for table, pair in zip(ids, pairs, strict=True)]


async def measure(quiet: Site, full: Site, given: argparse.Namespace) -> tuple[float, float, float]:
    """A move's milliseconds with few sockets and with many, and the kilobytes of one socket."""
    few, many = (bursts.contender_of(site, "orbit", "", given.tables) for site in (quiet, full))
    idlers = await idle_tables(quiet, given.few) + await idle_tables(full, given.few)
    before = meters.resident_bytes(full)
    idlers += await idle_tables(full, given.many - given.few)
    kilobytes = (meters.resident_bytes(full) - before) / 1000 / (given.many - given.few)
    runs = await bursts.take_turns([few, many], given.rate, given.warm_up, given.bursts, given.runs)
    runs.sort(key=lambda run: run[1].ms_a_move() / run[0].ms_a_move())
    few, many = runs[len(runs) // 2]
    for match in idlers:
        for client in match.clients:
            client.require_open()
    return few.ms_a_move(), many.ms_a_move(), kilobytes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    bursts.add_arguments(parser)
    parser.add_argument("--set-up", choices=sites.SET_UPS, help="default: both")
    parser.add_argument("--few", type=int, default=200)
    parser.add_argument("--many", type=int, default=2000)
    given = parser.parse_args()

    rows, holds = [], []
    for set_up in [given.set_up] if given.set_up else sites.SET_UPS:
        with sites.real_site(set_up) as quiet, sites.real_site(set_up) as full:
            few, many, kilobytes = asyncio.run(measure(quiet, full, given))
            sites.require_clean_log(quiet)
            sites.require_clean_log(full)
        holds.append(many <= MOST_RATIO * few and kilobytes < MOST_KB)
        costs = [f"{number:.2f}" for number in (few, many, many / few)]
        rows.append([set_up, *costs, f"{kilobytes:.0f}", report.verdict(holds[-1])])
    columns = ["", f"ms with {given.few}", f"ms with {given.many}", "ratio", "KB a socket"]
    report.show("CPU a move, with idle sockets", [*columns, f"{MOST_RATIO}, {MOST_KB} KB"], rows)
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
