"""Kills the parts of a private site on loopback, or lets them hang, while people play."""

import argparse
import signal
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from scripts.tools import programs
from tests.stack.faults.run import run

parser = argparse.ArgumentParser(prog="scripts/faults", description=__doc__)
parser.add_argument("set_up", choices=["embedded", "production"])
parser.add_argument("--faults", type=int, metavar="N", help="default: each kind once")
parser.add_argument(
    "--hangs",
    action="store_true",
    help="parts hang instead of dying, the disk fills, and the clock goes back",
)
parser.add_argument("--seed", type=int, default=0, metavar="N")
parser.add_argument("--clock", type=int, default=10, metavar="SECONDS", help="grace included")
parser.add_argument("--log", type=Path, metavar="FILE", help="keeps the site's output")
options = parser.parse_args()
production = options.set_up == "production"
if options.clock < 5 or (options.faults is not None and options.faults < 1):
    parser.error("it takes at least 1 fault, and a clock of 5 seconds")
if production and (lack := programs.lack("PostgreSQL", "Redis")):
    sys.exit(lack)

signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the site is taken down too
tell = partial(print, file=sys.stderr)
report = run(
    production,
    faults=options.faults,
    seed=options.seed,
    clock=options.clock,
    tell=tell,
    hanging=options.hangs,
)
if options.log:
    options.log.write_text(report.log)

by_fault = defaultdict(list)
for name, seconds in report.resumed:
    by_fault[name].append(seconds)
print("| fault | times | resumed after: median | slowest |\n|---|--:|--:|--:|")
for name, times in sorted(by_fault.items()):
    print(f"| {name} | {len(times)} | {median(times):.1f} s | {max(times):.1f} s |")
print(f"\n{len(report.resumed)} faults, {report.games} games, {report.moves} moves.")
print("\n".join([*report.left_out, *(report.problems or ["Every check holds."])]))
sys.exit(bool(report.problems))
