"""Measure two players against each other: `python -m borgo.tuning.measure strong baseline`."""

import argparse
import math
import statistics
import time
from functools import partial
from random import Random

from borgo.computer import levels
from borgo.rules.moves import Move
from borgo.rules.state import Options, State
from borgo.tuning import baseline
from borgo.tuning.games import Player, leads
from lobby.contract import LEVELS, Level


def computer(level: Level) -> Player:
    return lambda state, rng: levels.choose(state, level, rng)


def timed(player: Player, seconds: list[float]) -> Player:
    def choose(state: State, rng: Random) -> Move:
        began = time.process_time()
        move = player(state, rng)
        seconds.append(time.process_time() - began)
        return move

    return choose


def main() -> None:
    players: dict[str, Player] = {level: computer(level) for level in LEVELS}
    players["baseline"] = baseline.choose
    players["shrewd-baseline"] = partial(baseline.choose, shrewd=True)
    parser = argparse.ArgumentParser(description="Play two Speedborgo players against each other.")
    parser.add_argument("player", choices=players)
    parser.add_argument("rival", choices=players)
    parser.add_argument("--piles", type=int, default=200, help="each is played from both seats")
    parser.add_argument("--seed", type=int, default=0, help="of the first pile")
    parser.add_argument("--no-farmers", action="store_true")
    parser.add_argument("--osteria", action="store_true")
    args = parser.parse_args()
    if args.piles < 1:
        parser.error("--piles must be 1 or more")

    seconds: list[float] = []
    player, rival = timed(players[args.player], seconds), players[args.rival]
    options = Options(2, not args.no_farmers, args.osteria)
    seeds = range(args.seed, args.seed + args.piles)
    results = [lead for seed in seeds for lead in leads(player, rival, options, seed)]

    won = sum(lead > 0 for lead in results) / len(results)
    error = 1.96 * math.sqrt(won * (1 - won) / len(results))
    print(
        f"{args.player} won {won:.1%} (±{error:.1%}) of {len(results)} games against {args.rival} "
        f"and tied {results.count(0)}; mean lead {statistics.mean(results):+.1f}"
    )
    print(
        f"CPU time a move: median {statistics.median(seconds) * 1000:.1f} ms, "
        f"99th percentile {statistics.quantiles(seconds, n=100)[-1] * 1000:.1f} ms"
    )


if __name__ == "__main__":
    main()
