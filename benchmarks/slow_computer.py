"""What a slow computer costs the other tables: `python -m benchmarks.slow_computer`.

At three tables at once, a computer burns CPU for 8 s, and its game has not declared that. Meanwhile
people play the strong computers of both games, and others let their clocks run out. Production has
one worker. It exits with 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.driver import report, sites
from tests.slow import driver
from tests.slow.plug import CLOCK
from tests.support.player import Player, http
from tests.support.processes import PATIENCE, wait_until
from tests.support.site import Site

MOST_LATE = 1.5
PACE = 0.2

_STORED = """
from lobby.jobs.models import Outage
from lobby.tables.models import Table
result = Outage.objects.filter(end__gt=since).count(), [
    (table.game, list(table.rows.order_by("seq").values_list("cause", "at")))
    for table in Table.objects.all()
]
"""


class Run(NamedTuple):
    positions: int
    thoughts: int
    outages: int
    timeouts: list[float]  # how late each was
    computers: list[float]


class Bystanders:
    """The other tables. A table whose game has ended is replaced."""

    def __init__(self, site: Site) -> None:
        self.players = {game: site.player() for game in ("borgo", "orbit")}
        self.idle_pairs = [(site.player(), site.player()) for _ in range(2)]
        self.tables: dict[Player, dict[str, Any]] = {}

    def act(self) -> None:
        for game, player in self.players.items():
            table = self._current(player) or player.open_table(game, level="strong")
            self.tables[player] = table
            if table["legal"]:
                player.post(f"tables/{table['id']}/moves", seq=table["seq"], move=table["legal"][0])
        for host, guest in self.idle_pairs:
            self.tables[host] = self._current(host) or host.table_for(guest, game="slow")
        time.sleep(PACE)

    def _current(self, player: Player) -> dict[str, Any] | None:
        table = player in self.tables and player.get(f"tables/{self.tables[player]['id']}")
        return table if table and table["status"] == "running" else None


def measure(set_up: str, tables: int, seconds: float) -> Run:
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(
            set_up == "production",
            durable=True,
            SPEEDTISCH_GRACE=0,
            SPEEDTISCH_TIMEOUTS_UNTIL_IDLE=1000,
            **driver.variables(Path(folder), seconds),
        ) as site,
    ):
        bystanders, patient = Bystanders(site), site.player()
        pulse = (
            "from lobby.jobs.models import Mark; result = Mark.objects.filter(pk='pulse').count()"
        )
        wait_until(lambda: site.python(pulse) and http.get(f"{site.url}/healthz").json()["jobs"])
        began = time.time()
        bystanders.act()
        waiting = [driver.set_thinking(patient) for _ in range(tables)]
        while waiting := [path for path in waiting if not patient.get(path)["legal"]]:
            if time.time() > began + tables * seconds + PATIENCE:
                raise TimeoutError("The slow computers never moved.")
            bystanders.act()
        # What was held up until now must still be stored, to be counted.
        settled = time.time() + MOST_LATE
        while time.time() < settled:
            bystanders.act()
        outages, logs = site.python(_STORED, since=began)
        sites.require_clean_log(site)
        thoughts = len(driver.thoughts(Path(folder)))
    steps = [
        (game, cause, at - before)
        for game, rows in logs
        for (_, before), (cause, at) in pairwise(rows)
    ]
    return Run(
        sum(game == "slow" and cause == "computer" for game, cause, _ in steps),
        thoughts,
        outages,
        [took - CLOCK for _, cause, took in steps if cause == "timeout"],
        [took for game, cause, took in steps if cause == "computer" and game != "slow"],
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-up", choices=sites.SET_UPS, help="default: both")
    parser.add_argument("--runs", type=int, default=1, help="lateness is their median")
    parser.add_argument("--tables", type=int, default=3, help="with the slow computer")
    parser.add_argument("--seconds", type=float, default=8, help="of one thought")
    parser.add_argument("--one-core", action="store_true", help="for everything; Linux only")
    given = parser.parse_args()
    if given.one_core:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    rows, holds = [], []
    for set_up in [given.set_up] if given.set_up else sites.SET_UPS:
        runs = [measure(set_up, given.tables, given.seconds) for _ in range(given.runs)]
        positions, thoughts, outages = (sum(run[n] for run in runs) for n in range(3))
        timeouts = median(max(run.timeouts) for run in runs)
        computers = median(max(run.computers) for run in runs)
        holds.append(
            thoughts == positions and not outages and max(timeouts, computers) <= MOST_LATE
        )
        late = [
            f"{timeouts:.2f} s of {sum(len(run.timeouts) for run in runs)}",
            f"{computers:.2f} s of {sum(len(run.computers) for run in runs)}",
        ]
        rows.append([set_up, positions, thoughts, outages, *late, report.verdict(holds[-1])])
    columns = ["", "positions", "thoughts", "outages", "latest timeout", "latest quick computer"]
    title = f"Beside a computer that thinks for {given.seconds:g} s"
    report.show(title, [*columns, f"once, none, {MOST_LATE} s"], rows)
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
