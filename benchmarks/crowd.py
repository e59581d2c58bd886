"""How long moves and timeouts take when the site is full: `python -m benchmarks.crowd`.

Listed tables of two people, half of each game, move every 5 s. They begin at a random point of
their game, and a new game follows one that ends. Every player has a second table, and connects as
our page does. Meanwhile more people stand in the halls, five play a strong computer, and at twenty
tables the time keeps running out. With several counts, the crowd grows until one fails. It exits
with 1 if the first does.
"""

import argparse
import asyncio
import gc
import sys
import time
from collections.abc import Awaitable, Coroutine, Iterable
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random
from statistics import median
from typing import Any, NamedTuple, TypeVar

from benchmarks.driver import meters, report, sites
from benchmarks.driver.client import Listener
from benchmarks.driver.hall import InHall
from benchmarks.driver.match import GAMES, Match
from tests.support.player import Player
from tests.support.site import Site

PACE = 5.0
MOST_P99_MS = 150
MOST_LATE = 1.5
COMPUTER_TABLES = 5
TIMEOUT_TABLES = 20
SHORTEST_CLOCK, GRACE = 30, 10
ARRIVING_AT_ONCE = 25
# No game is over after so many moves.
DEPTHS = {"borgo": 66, "orbit": 60}

Arrival = TypeVar("Arrival")


class Figures(NamedTuple):
    moves: float
    median_ms: float
    p99_ms: float
    most_ms: float
    latest_timeout: float
    slowest_computer: float
    cores: float

    @property
    def holds(self) -> bool:
        return self.p99_ms < MOST_P99_MS and self.latest_timeout <= MOST_LATE

    def cells(self) -> list[str]:
        counts = [f"{number:.0f}" for number in self[:4]]
        return [*counts, *(f"{number:.2f}" for number in self[4:]), report.verdict(self.holds)]


@dataclass
class Window:
    """What happened in the seconds that count."""

    delays: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)  # until a person may move again
    lateness: list[float] = field(default_factory=list)

    def figures(self, cores: float) -> Figures:
        middle, p99, most = (1000 * report.percentile(self.delays, rank) for rank in (50, 99, 100))
        latest, slowest = max(self.lateness), max(self.answers)
        return Figures(len(self.delays), middle, p99, most, latest, slowest, cores)


class Crowd:
    def __init__(self, site: Site, tasks: asyncio.TaskGroup) -> None:
        self.site, self.tasks = site, tasks
        self.rng = Random(1)
        self.size = 0
        self.window = Window()
        self.playing: list[asyncio.Task[None]] = []
        self.in_halls: list[Listener] = []
        self.first_timeout_at = 0.0

    async def add_bystanders(self, in_halls: int) -> None:
        self.first_timeout_at = time.monotonic() + SHORTEST_CLOCK + GRACE
        for number, (game, pair) in enumerate(await self._newcomers(TIMEOUT_TABLES)):
            self._start(
                self._let_time_run_out(
                    game, pair, number / TIMEOUT_TABLES * (SHORTEST_CLOCK + GRACE)
                )
            )
        for game, (player, _) in await self._newcomers(COMPUTER_TABLES):
            match = await Match.open(game, [player], as_page=True, level="strong")
            self._start(self._play(match, game, [player], level="strong"))
        standing = await self._newcomers(in_halls // 2)
        entering = (InHall.enter(player, game) for game, pair in standing for player in pair)
        self.in_halls += await _few_at_a_time(entering)

    async def grow_to(self, size: int) -> None:
        newcomers = await self._newcomers(size - self.size)
        seconds = [(game, pair, 0) for game, pair in newcomers]
        await asyncio.to_thread(sites.lay_tables, self.site, seconds, clock=None)
        plans = [(game, pair, self.rng.randrange(DEPTHS[game])) for game, pair in newcomers]
        ids = await asyncio.to_thread(sites.lay_tables, self.site, plans)

        async def sit_down(table_id: str, game: str, pair: list[Player]) -> None:
            match = await Match.resume(table_id, pair, as_page=True)
            self._start(self._play(match, game, pair))

        await _few_at_a_time(sit_down(id_, *who) for id_, who in zip(ids, newcomers, strict=True))
        self.size = size
        await asyncio.sleep(max(PACE, self.first_timeout_at - time.monotonic()))

    async def measure(self, seconds: float) -> Figures:
        gc.disable()  # A pause of the driver would count against the server.
        before, began = meters.cpu_of_site(self.site), time.monotonic()
        window = self.window = Window()
        await asyncio.sleep(seconds)
        self.window = Window()
        cores = (meters.cpu_of_site(self.site) - before).total() / (time.monotonic() - began)
        for listener in self.in_halls:
            listener.require_open()
        gc.collect()
        await asyncio.sleep(1)  # The moves that this has held up are in no window.
        return window.figures(cores)

    async def _newcomers(self, count: int) -> list[tuple[str, list[Player]]]:
        pairs = await asyncio.to_thread(sites.pairs, self.site, count)
        return list(zip(islice(cycle(reversed(GAMES)), count), pairs, strict=True))

    def _start(self, playing: Coroutine[Any, Any, None]) -> None:
        self.playing.append(self.tasks.create_task(playing))

    async def _play(self, match: Match, game: str, players: list[Player], **again: Any) -> None:
        due = time.monotonic() + self.rng.uniform(0, PACE)
        while True:
            await asyncio.sleep(due - time.monotonic())
            began, window = time.monotonic(), self.window
            delay = await match.move()
            if len(players) > 1:
                window.delays.append(delay)
            else:
                window.answers.append(time.monotonic() - began)
            # People keep no beat: without this, the same tables would meet in every round.
            due += PACE * self.rng.uniform(0.8, 1.2)
            if match.is_over:
                await match.close()
                match = await Match.open(game, players, as_page=True, **again)

    async def _let_time_run_out(self, game: str, players: list[Player], delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            match = await Match.open(game, players, as_page=True, clock=SHORTEST_CLOCK)
            while not match.is_over:
                lateness = await match.let_time_run_out()
                self.window.lateness.append(lateness)
            await match.close()


async def _few_at_a_time(arrivals: Iterable[Awaitable[Arrival]]) -> list[Arrival]:
    arrived: list[Arrival] = []
    waiting = iter(arrivals)
    while batch := list(islice(waiting, ARRIVING_AT_ONCE)):
        arrived += await asyncio.gather(*batch)
    return arrived


async def measure(site: Site, given: argparse.Namespace) -> dict[int, Figures]:
    """By count of tables, the median of each figure over the runs."""
    found = {}
    async with asyncio.TaskGroup() as tasks:
        crowd = Crowd(site, tasks)
        await crowd.add_bystanders(given.in_halls)
        for count in given.counts:
            await crowd.grow_to(count)
            runs = []
            for _ in range(given.runs):
                runs.append(await crowd.measure(given.seconds))
                print(count, "tables:", *runs[-1].cells(), file=sys.stderr)
            found[count] = Figures(*map(median, zip(*runs, strict=True)))
            if not found[count].holds:
                break
        for task in crowd.playing:
            task.cancel()
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=int, nargs="*", default=[700], help="of tables, rising")
    parser.add_argument("--in-halls", type=int, default=500, help="people who do not play")
    parser.add_argument("--set-up", choices=sites.SET_UPS, default="production")
    parser.add_argument("--webs", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=30, help="of a run; at least 10")
    parser.add_argument("--runs", type=int, default=1, help="for each count, for the median")
    parser.add_argument("--polls", action="store_true", help="no effect: all have a second table")
    given = parser.parse_args()

    with sites.real_site(given.set_up, webs=given.webs, workers=given.workers) as site:
        found = asyncio.run(measure(site, given))
        sites.require_clean_log(site)
    columns = ["tables", "moves", "median ms", "p99 ms", "most ms", "latest timeout s"]
    columns += ["slowest computer s", "cores", f"{MOST_P99_MS} ms, {MOST_LATE} s"]
    rows = [[count, *figures.cells()] for count, figures in found.items()]
    report.show(f"From sending a move until the other has it, {given.set_up}", columns, rows)
    held = [count for count, figures in found.items() if figures.holds]
    print(f"The largest count that holds: {max(held, default='none')}.")
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
