"""How long moves and timeouts take when the site is full: `python -m benchmarks.crowd`.

Tables of two people, half of each game, move every 5 s. They begin at a random point of their
game, and a new game follows one that ends. Meanwhile five people play a strong computer, and at
twenty tables the time runs out. With several counts, the crowd grows until one fails. It exits
with 1 if the first does.
"""

import argparse
import asyncio
import gc
import sys
import time
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random
from typing import Any

from benchmarks.driver import meters, report, sites
from benchmarks.driver.client import poll
from benchmarks.driver.match import GAMES, Match
from tests.support.player import Player
from tests.support.site import Site

PACE = 5.0
POLL_SECONDS = 20
MOST_P99_MS = 150
MOST_LATE = 1.5
COMPUTER_TABLES = 5
TIMEOUTS = 20
SHORTEST_CLOCK, GRACE = 30, 10
# No game is over after so many moves.
DEPTHS = {"borgo": 66, "orbit": 60}


@dataclass
class Window:
    """What happened in the seconds that count."""

    delays: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)  # until a person may move again
    lateness: list[float] = field(default_factory=list)
    cores: float = 0

    @property
    def holds(self) -> bool:
        p99 = 1000 * report.percentile(self.delays, 99)
        return p99 < MOST_P99_MS and max(self.lateness) <= MOST_LATE

    def figures(self) -> list[object]:
        delays = [f"{1000 * report.percentile(self.delays, rank):.1f}" for rank in (50, 99, 100)]
        waits = [f"{max(seconds):.2f}" for seconds in (self.lateness, self.answers)]
        return [len(self.delays), *delays, *waits, f"{self.cores:.2f}", report.verdict(self.holds)]


class Crowd:
    def __init__(self, site: Site, tasks: asyncio.TaskGroup, *, polls: bool) -> None:
        self.site, self.tasks, self.polls = site, tasks, polls
        self.rng = Random(1)
        self.size = 0
        self.window = Window()
        self.playing: list[asyncio.Task[None]] = []

    async def add_computer_tables(self) -> None:
        for game, (player, _) in await self._newcomers(COMPUTER_TABLES):
            match = await Match.open(game, [player], level="strong")
            self._keep_playing(match, game, [player], level="strong")

    async def grow_to(self, size: int) -> None:
        plans = [
            (game, pair, self.rng.randrange(DEPTHS[game]))
            for game, pair in await self._newcomers(size - self.size)
        ]
        ids = await asyncio.to_thread(sites.lay_tables, self.site, plans)
        for table_id, (game, pair, _) in zip(ids, plans, strict=True):
            self._keep_playing(await Match.resume(table_id, pair), game, pair)
        self.size = size

    async def measure(self, seconds: float) -> Window:
        dawdlers = await self._newcomers(TIMEOUTS)
        await asyncio.sleep(PACE)
        gc.collect()
        gc.disable()  # A pause of the driver would count against the server.
        window = self.window = Window()
        began, before = time.monotonic(), meters.cpu_of_site(self.site)
        spread = (seconds - SHORTEST_CLOCK - GRACE - PACE) / TIMEOUTS
        timeouts = [_time_out(game, pair, n * spread) for n, (game, pair) in enumerate(dawdlers)]
        *window.lateness, _ = await asyncio.gather(*timeouts, asyncio.sleep(seconds))
        window.cores = (meters.cpu_of_site(self.site) - before).total() / (time.monotonic() - began)
        self.window = Window()
        gc.enable()
        return window

    async def _newcomers(self, count: int) -> list[tuple[str, list[Player]]]:
        pairs = await asyncio.to_thread(sites.pairs, self.site, count)
        return list(zip(islice(cycle(reversed(GAMES)), count), pairs, strict=True))

    def _keep_playing(self, match: Match, game: str, players: list[Player], **again: Any) -> None:
        self.playing.append(self.tasks.create_task(self._play(match, game, players, **again)))
        if self.polls:
            self.playing += [self.tasks.create_task(self._poll(player)) for player in players]

    async def _poll(self, player: Player) -> None:
        """The page of someone with a second table keeps asking whether that one awaits them."""
        await asyncio.sleep(self.rng.uniform(0, POLL_SECONDS))
        while True:
            await asyncio.gather(poll(player, "/awaiting/"), asyncio.sleep(POLL_SECONDS))

    async def _play(self, match: Match, game: str, players: list[Player], **again: Any) -> None:
        due = time.monotonic() + self.rng.uniform(0, PACE)
        while True:
            await asyncio.sleep(due - time.monotonic())
            began = time.monotonic()
            delay = await match.move()
            if len(players) > 1:
                self.window.delays.append(delay)
            else:
                self.window.answers.append(time.monotonic() - began)
            # People keep no beat: without this, the same tables would meet in every round.
            due += PACE * self.rng.uniform(0.8, 1.2)
            if match.is_over:
                await match.close()
                match = await Match.open(game, players, **again)


async def _time_out(game: str, players: list[Player], delay: float) -> float:
    await asyncio.sleep(delay)
    match = await Match.open(game, players, clock=SHORTEST_CLOCK)
    lateness = await match.let_time_run_out()
    await match.close()
    return lateness


async def measure(site: Site, counts: list[int], seconds: float, polls: bool) -> dict[int, Window]:
    windows = {}
    async with asyncio.TaskGroup() as tasks:
        crowd = Crowd(site, tasks, polls=polls)
        await crowd.add_computer_tables()
        for count in counts:
            await crowd.grow_to(count)
            windows[count] = await crowd.measure(seconds)
            print(count, "tables:", *windows[count].figures(), file=sys.stderr)
            if not windows[count].holds:
                break
        for task in crowd.playing:
            task.cancel()
    return windows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=int, nargs="*", default=[300], help="of tables, rising")
    parser.add_argument("--set-up", choices=sites.SET_UPS, default="production")
    parser.add_argument("--webs", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=60, help="for each count; at least 45")
    parser.add_argument("--polls", action="store_true", help="as if all had a second table")
    given = parser.parse_args()

    with sites.real_site(given.set_up, webs=given.webs, workers=given.workers) as site:
        windows = asyncio.run(measure(site, given.counts, given.seconds, given.polls))
        sites.require_clean_log(site)
    columns = ["tables", "moves", "median ms", "p99 ms", "most ms", "latest timeout s"]
    columns += ["slowest computer s", "cores", f"{MOST_P99_MS} ms, {MOST_LATE} s"]
    rows = [[count, *window.figures()] for count, window in windows.items()]
    report.show(f"From sending a move until the other has it, {given.set_up}", columns, rows)
    return int(not windows[given.counts[0]].holds)


if __name__ == "__main__":
    sys.exit(main())
