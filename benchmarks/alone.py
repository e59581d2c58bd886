"""One person plays the computer on the embedded set-up: `python -m benchmarks.alone`.

It prints the time from sending a move to receiving its events in the middle third of each game,
and the memory of the idle server with its children. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import statistics
import sys

from benchmarks.driver import meters, report, sites
from benchmarks.driver.match import GAMES, Match
from tests.support.player import Player

MOST_MS = 25
MOST_MB = 200
REST = 0.05  # keeps the socket under the limit on messages


async def mid_game_ms(player: Player, game: str, games: int) -> list[float]:
    found = []
    for _ in range(games):
        match, delays = await Match.open(game, [player], level="strong"), []
        while not match.is_over:
            await asyncio.sleep(REST)
            delays.append(1000 * await match.move())
        await match.close()
        found += delays[len(delays) // 3 : 2 * len(delays) // 3]
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="of each kind")
    given = parser.parse_args()

    with sites.real_site("embedded") as site:
        resident = {"after the start": meters.resident_bytes(site) / 1e6}
        player = sites.pairs(site, 1)[0][0]
        delays = {game: asyncio.run(mid_game_ms(player, game, given.games)) for game in GAMES}
        resident["after these games"] = meters.resident_bytes(site) / 1e6
        sites.require_clean_log(site)

    medians = {game: statistics.median(ms) for game, ms in delays.items()}
    rows = [
        (GAMES[game], len(ms), f"{medians[game]:.1f}", f"{max(ms):.1f}")
        for game, ms in delays.items()
    ]
    report.show("From a move to its events", ["", "moves", "median ms", "most ms"], rows)
    report.show("The idle server", ["", "MB"], [(when, round(mb)) for when, mb in resident.items()])
    holds = max(medians.values()) < MOST_MS and max(resident.values()) < MOST_MB
    print(f"Under {MOST_MS} ms and {MOST_MB} MB: {report.verdict(holds)}.")
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
