"""What a person in a hall costs, and how soon they see a new table: `python -m benchmarks.hall`.

Tables open, fill, start and end all the time, and 40 games move. The site's CPU time is taken
with empty halls, and then with people in both halls, in both languages; the difference is shared
among them. Then the same with ten times the tables, opening ten times as often. It exits with 1
if a target is missed.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Iterator
from itertools import cycle
from statistics import median

from benchmarks.driver import meters, report, sites
from benchmarks.driver.hall import InHall
from benchmarks.driver.match import GAMES, Match
from tests.support.player import Player
from tests.support.site import Site

MOST_MS = 0.5
MOST_DELAY = 1.0
MOVING = 40
MOVE_EVERY = 4.0
TABLES_A_PAIR = 8
# With 100 tables. Games then last under seven minutes, which is short for both.
OPEN_EVERY = 4.0
WAITS_FOR = 2.0
OPENING_PAIRS = 60
ENTER_AT_ONCE = 100
# One heartbeat of each socket falls into a window.
FULL_SECONDS = 17
EMPTY_SECONDS = 8


class Bustle:
    """What goes on at the tables, whether or not anyone is in a hall."""

    def __init__(self, pairs: list[list[Player]], matches: list[Match], tables: int) -> None:
        self.opened: list[tuple[str, str, float]] = []  # id, game, and when it was asked for
        self._pairs: Iterator[list[Player]] = cycle(pairs)
        self._matches = matches
        self._open_every = OPEN_EVERY * 100 / tables

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_moving())
            for game in cycle(GAMES):
                tasks.create_task(self._one_table(game, *next(self._pairs)))
                await asyncio.sleep(self._open_every)

    async def _keep_moving(self) -> None:
        for match in cycle(self._matches):
            if not match.is_over:
                await match.move()
            await asyncio.sleep(MOVE_EVERY / len(self._matches))

    async def _one_table(self, game: str, host: Player, guest: Player) -> None:
        asked = time.time()
        table = await asyncio.to_thread(host.open_table, game, "people", options={"players": 2})
        self.opened.append((table["id"], game, asked))
        for player, action in ((guest, "join"), (host, "start"), (guest, "leave"), (host, "leave")):
            await asyncio.sleep(WAITS_FOR)
            await asyncio.to_thread(player.post, f"tables/{table['id']}/{action}")


async def ms_a_second(site: Site, seconds: float) -> float:
    before, began = meters.cpu_of_site(site).total(), time.monotonic()
    await asyncio.sleep(seconds)
    return 1000 * (meters.cpu_of_site(site).total() - before) / (time.monotonic() - began)


async def enter_halls(players: list[Player]) -> list[InHall]:
    places = cycle([(game, language) for language in ("de", "en") for game in GAMES])
    people: list[InHall] = []
    for first in range(0, len(players), ENTER_AT_ONCE):
        group = players[first : first + ENTER_AT_ONCE]
        people += await asyncio.gather(*(InHall.enter(each, *next(places)) for each in group))
    return people


def longest_delay(opened: list[tuple[str, str, float]], people: list[InHall]) -> float:
    """From asking for a table until the last person in its hall has its row."""
    return max(
        person.first_seen.get(table_id, float("inf")) - asked
        for table_id, game, asked in opened
        for person in people
        if person.game == game
    )


async def measure(
    site: Site, bustle: Bustle, readers: list[Player], runs: int
) -> tuple[float, float, float]:
    """The medians of the site's CPU with empty and with full halls, and of the longest delay."""
    async with asyncio.TaskGroup() as tasks:
        bustling = tasks.create_task(bustle.run())
        await asyncio.sleep(4 * WAITS_FOR)  # until tables end as often as they open
        empty = [await ms_a_second(site, EMPTY_SECONDS) for _ in range(runs)]
        people = await enter_halls(readers)
        full, opened = [], []
        for _ in range(runs):
            bustle.opened.clear()
            full.append(await ms_a_second(site, FULL_SECONDS))
            opened.append(list(bustle.opened))
        await asyncio.sleep(WAITS_FOR)
        bustling.cancel()
    for person in people:
        person.require_open()
    await asyncio.gather(*(person.close() for person in people))
    return median(empty), median(full), median(longest_delay(each, people) for each in opened)


def accounts(site: Site, count: int) -> list[Player]:
    return [player for pair in sites.pairs(site, count // 2) for player in pair]


def lay_resting_tables(site: Site, count: int) -> None:
    pairs = cycle(sites.pairs(site, count // TABLES_A_PAIR + 1))
    plans = [(game, next(pairs), 0) for game, _ in zip(cycle(GAMES), range(count))]
    sites.lay_tables(site, plans, clock=None)


async def both_sizes(
    site: Site, given: argparse.Namespace
) -> list[tuple[int, float, float, float]]:
    readers, players = accounts(site, given.people), sites.pairs(site, MOVING)
    figures, resting = [], 0
    for tables in (given.tables, 10 * given.tables):
        lay_resting_tables(site, more := max(0, tables - MOVING - resting))
        resting += more + MOVING  # The games that move now will rest in the next round.
        plans = [(game, pair, 0) for game, pair in zip(cycle(GAMES), players)]
        ids = sites.lay_tables(site, plans, clock=None)
        openers = sites.pairs(site, OPENING_PAIRS)
        matches = [await Match.resume(*table) for table in zip(ids, players, strict=True)]
        bustle = Bustle(openers, matches, tables)
        figures.append((tables, *await measure(site, bustle, readers, given.runs)))
        await asyncio.gather(*(match.close() for match in matches))
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-up", choices=sites.SET_UPS, default="production")
    parser.add_argument("--webs", type=int, default=1, help="web processes, on production")
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--people", type=int, default=500)
    parser.add_argument("--runs", type=int, default=1, help="the figures are their medians")
    given = parser.parse_args()

    with sites.real_site(given.set_up, webs=given.webs) as site:
        figures = asyncio.run(both_sizes(site, given))
        sites.require_clean_log(site)
    rows, holds = [], []
    for tables, empty, full, delay in figures:
        each = (full - empty) / given.people
        holds.append(each < MOST_MS and delay < MOST_DELAY)
        numbers = [f"{empty:.0f}", f"{full:.0f}", f"{each:.2f}", f"{delay:.2f}"]
        rows.append([tables, *numbers, report.verdict(holds[-1])])
    columns = ["tables", "empty", "full", "a person", "s to see a table, at most"]
    title = f"CPU in ms a second, {given.people} people in the halls, {given.set_up}"
    report.show(title, [*columns, f"{MOST_MS} ms, {MOST_DELAY:.0f} s"], rows)
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
