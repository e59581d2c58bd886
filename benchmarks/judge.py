"""Speedborgo's core beside the strong computer's `Judge`: `python -m benchmarks.judge`.

Both rate every move in the same positions, from games of the strong computer against itself.
Both make each move too, and set themselves up for each position.
"""

import argparse
import time
from random import Random

from borgo.computer import levels, search, strong
from borgo.master.book import shipped_book
from borgo.master.engine import Engine
from borgo.master.player import CORE
from borgo.rules.moves import Move
from borgo.rules.state import Options, State
from borgo.tuning.games import play_out


def positions(games: int, players: int) -> list[State]:
    states = []

    def choose(state: State, rng: Random) -> Move:
        states.append(state)
        return levels.choose(state, "strong", rng)

    for seed in range(games):
        play_out([choose] * players, Options(players, farmers=True, osteria=False), seed)
    return states


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--players", type=int, default=2, choices=range(2, 6))
    options = parser.parse_args()
    CORE.prepare()
    engine = Engine(shipped_book(), options.players)
    states = positions(options.games, options.players)
    loaded = [(engine.load(state), levels.tile_in_hand(state)) for state in states]

    began = time.process_time()
    count = sum(len(search.rate(at, levels.tile_in_hand(at), strong.Judge(at))) for at in states)
    judge = (time.process_time() - began) / count
    began = time.process_time()
    count = sum(engine.rate(at, kind) for at, kind in loaded)
    core = (time.process_time() - began) / count

    print(f"{count} moves in {len(states)} positions, in CPU time")
    print(f"Judge: {judge * 1e6:.1f} µs a move")
    print(f"core:  {core * 1e6:.2f} µs a move, {judge / core:.0f} times as fast")


if __name__ == "__main__":
    main()
