"""What waiting slow tables cost an idle site and a live move: `python -m benchmarks.slow_tables`.

Two sites are up at once, one with 2,000 slow tables and one with 20,000. Somebody stands in each
hall, and the metrics are read. The moves are Speedorbit's, which are the cheaper and so show more
of any other cost. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import sys
from collections.abc import Sequence

from benchmarks.driver import bursts, meters, report, sites
from benchmarks.driver.hall import InHall
from benchmarks.driver.match import GAMES
from tests.support.player import Player, http
from tests.support.site import Site

MOST_RATIO = 1.2
SCRAPED_EVERY = 5

_FILL = """
from benchmarks.big_site import slow_tables
result = slow_tables.fill(count)
"""


async def scrape(admins: Sequence[Player]) -> None:
    for admin in admins:
        answer = await asyncio.to_thread(http.get, f"{admin.url}/metrics", headers=admin.headers)
        answer.raise_for_status()


async def idle_cost(both: Sequence[Site], seconds: int) -> list[float]:
    """Milliseconds of CPU a second. The sites are measured over the same seconds."""
    admins = [await asyncio.to_thread(site.player, is_staff=True) for site in both]
    await scrape(admins)
    await asyncio.sleep(1)
    before = [meters.cpu_of_site(site) for site in both]
    scrapes = max(1, seconds // SCRAPED_EVERY)
    for _ in range(scrapes):
        await asyncio.gather(scrape(admins), asyncio.sleep(SCRAPED_EVERY))
    spent = [meters.cpu_of_site(site) - old for site, old in zip(both, before, strict=True)]
    return [1000 * each.total() / (scrapes * SCRAPED_EVERY) for each in spent]


async def measure(both: Sequence[Site], given: argparse.Namespace) -> dict[str, list[float]]:
    onlookers = [
        await InHall.enter(player, game)
        for site in both
        for player, game in zip(sites.pairs(site, 1)[0], GAMES, strict=True)
    ]
    idle = await idle_cost(both, given.seconds)
    contenders = [bursts.contender_of(site, "orbit", "", given.tables) for site in both]
    runs = await bursts.take_turns(contenders, given.rate, given.warm_up, given.bursts, given.runs)
    runs.sort(key=lambda run: run[1].ms_a_move() / run[0].ms_a_move())
    for onlooker in onlookers:
        onlooker.require_open()
    moves = [contender.ms_a_move() for contender in runs[len(runs) // 2]]
    return {"an idle second": idle, "a live move": moves}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    bursts.add_arguments(parser)
    parser.set_defaults(warm_up=1)
    parser.add_argument("--set-up", choices=sites.SET_UPS, help="default: both")
    parser.add_argument("--few", type=int, default=2000)
    parser.add_argument("--many", type=int, default=20_000)
    parser.add_argument("--seconds", type=int, default=15, help="for which the sites stand idle")
    given = parser.parse_args()

    rows, holds = [], []
    for set_up in [given.set_up] if given.set_up else sites.SET_UPS:
        with sites.real_site(set_up) as small, sites.real_site(set_up) as large:
            counts = [small.python(_FILL, count=given.few), large.python(_FILL, count=given.many)]
            costs = asyncio.run(measure([small, large], given))
            sites.require_clean_log(small)
            sites.require_clean_log(large)
        for name, (few, many) in costs.items():
            holds.append(many <= MOST_RATIO * few)
            figures = [f"{number:.2f}" for number in (few, many, many / few)]
            rows.append([set_up, name, *figures, report.verdict(holds[-1])])
    columns = ["", "", *(f"ms with {count}" for count in counts), "ratio", f"at most {MOST_RATIO}"]
    report.show("CPU, with slow tables that wait", columns, rows)
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
