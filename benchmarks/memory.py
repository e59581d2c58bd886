"""Whether memory grows with the games played: `python -m benchmarks.memory`.

Forty tables play whole games, half of each kind, each on new sockets. One table in ten is a person
against the normal computer. It exits with 1 if memory grows by more than 5% after the first fifth.
"""

import argparse
import asyncio
import sys
import time
from itertools import cycle

from benchmarks.driver import meters, report, sites
from benchmarks.driver.match import GAMES, Match
from tests.support.player import Player
from tests.support.site import Site

MOST_GROWTH = 0.05
READINGS = 5
TABLES = 40
INTERVAL = 0.04  # keeps a socket under the limit on messages


async def measure(site: Site, games: int) -> list[tuple[int, int, int]]:
    """Games, moves and resident bytes, at even steps."""
    readings, to_play = [], zip(range(games), cycle(GAMES))
    finished = moves = 0

    async def play(players: list[Player]) -> None:
        nonlocal finished, moves
        for _, game in to_play:
            match = await Match.open(game, players)
            while not match.is_over:
                due = time.monotonic() + INTERVAL
                await match.move()
                moves += 1
                await asyncio.sleep(due - time.monotonic())
            await match.close()
            finished += 1
            if finished % (games // READINGS) == 0:
                readings.append((finished, moves, meters.resident_bytes(site)))
                print(f"{finished} games: {readings[-1][2] / 1e6:.1f} MB", file=sys.stderr)

    pairs = sites.pairs(site, min(TABLES, games))
    await asyncio.gather(*(play(pair if n % 10 else pair[:1]) for n, pair in enumerate(pairs)))
    return readings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-up", choices=sites.SET_UPS, default="production")
    parser.add_argument("--games", type=int, default=1000, help=f"at least {READINGS}")
    given = parser.parse_args()

    with sites.real_site(given.set_up) as site:
        readings = asyncio.run(measure(site, given.games))
        sites.require_clean_log(site)
    rows = [(games, moves, f"{resident / 1e6:.1f}") for games, moves, resident in readings]
    report.show(f"Memory of server and workers, {given.set_up}", ["games", "moves", "MB"], rows)
    growth = readings[-1][2] / readings[0][2] - 1
    print(f"It grew by {growth:.1%}, which {report.verdict(growth <= MOST_GROWTH)}.")
    return int(growth > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
