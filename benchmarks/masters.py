"""What masters and a review cost the other tables: `python -m benchmarks.masters`.

Five people play the master and answer it within a second, and one review after another runs. Beside
them is a small crowd, as in `benchmarks.crowd`, with the same targets. Afterwards the embedded
server must come back to its idle size. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import sys
import time
from itertools import cycle
from statistics import median

from benchmarks.crowd import MOST_LATE, MOST_P99_MS, Crowd, Figures
from benchmarks.driver import meters, report, sites
from benchmarks.driver.match import GAMES, Match
from lobby.jobs.thinking import LONG_PROCESSES_KEPT_IDLE
from tests.support.player import Player, http
from tests.support.site import Site

MASTER_TABLES = 5
ANSWERS_AFTER = 1.0
MOST_MB = 200
REVIEWS = 30
ANY_CSRF_TOKEN = "x" * 32

_FINISH = """
from random import Random
from lobby.tables.core import move_path, state_cache
from lobby.tables.core.change import changing

for table_id in ids:
    with changing(table_id) as change:
        rng = Random(table_id)
        while not change.table.is_over:
            legal = change.table.rules.legal(state_cache.state_of(change.table))
            move_path.apply(change, rng.choice(legal), "person")
"""


class Load:
    def __init__(self, site: Site) -> None:
        self.masters_answers: list[float] = []
        self.reviews: list[float] = []
        self.players = [first for first, _ in sites.pairs(site, MASTER_TABLES)]
        pairs = sites.pairs(site, REVIEWS)
        ids = sites.lay_tables(site, [("borgo", pair, 0) for pair in pairs])
        site.python(_FINISH, ids=ids)
        self.finished = [(table_id, pair[0]) for table_id, pair in zip(ids, pairs, strict=True)]

    async def run(self) -> None:
        playing = map(self._play, cycle(reversed(GAMES)), self.players)
        await asyncio.gather(self._review(), *playing)

    async def _play(self, game: str, player: Player) -> None:
        while True:
            match = await Match.open(game, [player], as_page=True, level="master")
            while not match.is_over:
                await asyncio.sleep(ANSWERS_AFTER)
                began = time.monotonic()
                await match.move()
                if game == "borgo":
                    self.masters_answers.append(time.monotonic() - began)
            await match.close()

    async def _review(self) -> None:
        for table_id, player in self.finished:
            began, method = time.monotonic(), "POST"
            while await asyncio.to_thread(_review_status, method, table_id, player) != "finished":
                method = "GET"
                await asyncio.sleep(1)
            self.reviews.append(time.monotonic() - began)
        raise RuntimeError("The games to review have run out.")


def _review_status(method: str, table_id: str, player: Player) -> str:
    cookies = f"sessionid={player.session}; csrftoken={ANY_CSRF_TOKEN}"
    headers = {"Cookie": cookies, "X-CSRFToken": ANY_CSRF_TOKEN}
    answer = http.request(method, f"{player.url}/tables/{table_id}/chances/", headers=headers)
    status: str = answer.raise_for_status().json()["review"]["status"]
    return status


async def measure(site: Site, load: Load, given: argparse.Namespace) -> Figures:
    async with asyncio.TaskGroup() as tasks:
        crowd = Crowd(site, tasks)
        await crowd.add_bystanders(in_halls=0)
        await crowd.grow_to(given.tables)
        loading = tasks.create_task(load.run())
        runs = [await crowd.measure(given.seconds) for _ in range(given.runs)]
        for task in (loading, *crowd.playing):
            task.cancel()
    return Figures(*map(median, zip(*runs, strict=True)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-up", choices=sites.SET_UPS, help="default: both")
    parser.add_argument("--tables", type=int, default=100, help="of the crowd")
    parser.add_argument("--seconds", type=float, default=15, help="of a run; at least 10")
    parser.add_argument("--runs", type=int, default=1, help="the figures are their medians")
    given = parser.parse_args()

    rows, holds = [], []
    for set_up in [given.set_up] if given.set_up else sites.SET_UPS:
        with sites.real_site(set_up) as site:
            site.manage("prepare", timeout=600)
            load = Load(site)
            figures = asyncio.run(measure(site, load, given))
            sites.require_clean_log(site)
        holds.append(figures.holds and figures.slowest_computer <= MOST_LATE)
        waits = [f"{median(load.masters_answers):.2f}", f"{median(load.reviews or [0]):.0f}"]
        rows.append([set_up, *figures.cells()[:6], *waits, report.verdict(holds[-1])])
    columns = ["", "moves", "median ms", "p99 ms", "most ms", "latest timeout s", "strong s"]
    columns += ["master s", "a review s", f"{MOST_P99_MS} ms, {MOST_LATE} s"]
    report.show(f"{given.tables} tables beside five masters and a review", columns, rows)
    if given.set_up != "production":
        sizes = _sizes()
        holds.append(max(sizes["fresh"], sizes["idle again"]) < MOST_MB)
        report.show("The embedded server with its children", ["", "MB"], sizes.items())
    return int(not all(holds))


def _sizes() -> dict[str, int]:
    async def play(game: str, player: Player) -> None:
        match = await Match.open(game, [player], level="master")
        while match.table.seq < 8:
            await match.move()
        await match.close()

    with sites.real_site("embedded") as site:
        sizes = {"fresh": meters.resident_bytes(site)}
        for game, player in zip(GAMES, sites.pairs(site, 1)[0], strict=True):
            asyncio.run(play(game, player))
        sizes["after both masters have moved"] = meters.resident_bytes(site)
        time.sleep(1.2 * LONG_PROCESSES_KEPT_IDLE)
        sizes["idle again"] = meters.resident_bytes(site)
    return {when: round(size / 1e6) for when, size in sizes.items()}


if __name__ == "__main__":
    sys.exit(main())
