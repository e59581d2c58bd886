"""Prints tuned weights, to be pasted into orbit/computer/weights.py."""

import argparse
from collections import deque

from rich.progress import track

from orbit.computer import weights
from orbit.tuning.spsa import switched_on, tune

STARTS = {"normal": weights.NORMAL, "strong": weights.STRONG, "alone": weights.STRONG_ALONE}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m orbit.tuning", description=__doc__)
    parser.add_argument("computer", choices=STARTS, help="whose present weights to start from")
    parser.add_argument("--rounds", type=int, default=4000, help="pairs of games")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be 1 or more")

    rounds = tune(STARTS[args.computer], args.computer == "alone", args.rounds, args.seed)
    tuned = deque(track(rounds, "Tuning", total=args.rounds), maxlen=1).pop()
    for name in switched_on(tuned):
        print(f"    {name}={round(getattr(tuned, name), 2)},")


if __name__ == "__main__":
    main()
