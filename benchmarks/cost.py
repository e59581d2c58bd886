"""The CPU time of a stored and delivered move, against boardgame.io: `python -m benchmarks.cost`.

It needs PostgreSQL, Redis, Node and npm, and exits with 1 if a game costs more than it may.
"""

import argparse
import asyncio
import sys
from functools import partial
from pathlib import Path

from benchmarks.driver import bursts, report, sites
from benchmarks.driver.match import GAMES
from benchmarks.peer.match import PeerMatch
from benchmarks.peer.process import running_peer

MOST_TIMES_THE_PEER = {"orbit": 1.0, "borgo": 1.5}
PARTS = ("server", "workers", "PostgreSQL", "Redis")


def figures(contender: bursts.Contender) -> list[object]:
    costs = [f"{contender.ms_a_move(part):.2f}" for part in (*PARTS, "")]
    return [contender.name, contender.moves, *costs]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    bursts.add_arguments(parser)
    parser.add_argument("--webs", type=int, default=1, help="with 2, every move crosses Redis")
    parser.add_argument("--peer-folder", type=Path, help="keeps the peer's packages between runs")
    given = parser.parse_args()

    with (
        sites.real_site("production", webs=given.webs) as site,
        running_peer(site.postgres, given.peer_folder) as server,
    ):
        openers = [partial(PeerMatch.open, server.url)] * given.tables
        peer = bursts.Contender("boardgame.io", [*openers], server.cpu)
        ours = {
            game: bursts.contender_of(site, game, name, given.tables)
            for game, name in GAMES.items()
        }
        everyone = [peer, *ours.values()]
        asyncio.run(bursts.take_turns(everyone, given.rate, given.warm_up, given.bursts))
        bursts.require_stored(server.stored_moves(), peer)
        bursts.require_stored(sites.stored_moves(site), *ours.values())
        sites.require_clean_log(site)

    rows, holds = [figures(peer)], []
    for game, contender in ours.items():
        ratio, most = contender.ms_a_move() / peer.ms_a_move(), MOST_TIMES_THE_PEER[game]
        holds.append(ratio <= most)
        rows.append([*figures(contender), f"{ratio:.2f}", f"{most}: {report.verdict(holds[-1])}"])
    columns = ["", "moves", *PARTS, "all", "times the peer", "at most"]
    report.show("Milliseconds of CPU a move", columns, rows)
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
