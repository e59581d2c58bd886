"""The CPU time of what open pages ask again and again: `python -m benchmarks.polls`.

Three hundred games are running, and their people take turns to ask.
"""

import argparse
import asyncio
from itertools import cycle

from benchmarks.driver import meters, report, sites
from benchmarks.driver.client import poll
from benchmarks.driver.match import GAMES
from tests.support.player import Player
from tests.support.site import Site

PATHS = ("/awaiting/", "/borgo/tables/", "/online/")


async def milliseconds(site: Site, players: list[Player], path: str) -> float:
    before = meters.cpu_of_site(site)
    for player in players:
        await poll(player, path)
    return 1000 * (meters.cpu_of_site(site) - before).total() / len(players)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-up", choices=sites.SET_UPS, default="production")
    parser.add_argument("--tables", type=int, default=300)
    given = parser.parse_args()

    with sites.real_site(given.set_up) as site:
        pairs = sites.pairs(site, given.tables)
        sites.lay_tables(site, [(game, pair, 0) for pair, game in zip(pairs, cycle(GAMES))])
        hosts = [host for host, _ in pairs]
        asyncio.run(milliseconds(site, hosts, PATHS[0]))  # to warm up
        rows = [(path, f"{asyncio.run(milliseconds(site, hosts, path)):.1f}") for path in PATHS]
        sites.require_clean_log(site)
    report.show(f"CPU a request, {given.set_up}", ["", "ms"], rows)


if __name__ == "__main__":
    main()
