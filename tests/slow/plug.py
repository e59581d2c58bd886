"""It burns CPU for `SLOW_SECONDS`, or until the folder `SLOW_FOLDER` has a file named `enough`.

Each thought that begins adds a line to the file `thoughts` there, which tells its position.
"""

import os
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from lobby.contract import Clock, Level, Move
from tests.tiny.plug import Tiny
from tests.tiny.rules import State

CLOCK = 2


class Slow(Tiny):
    info = replace(
        Tiny.info,
        slug="slow",
        clocks=(Clock("clock", "Time for a move", choices=(CLOCK,), default=CLOCK),),
        daily_name="",
    )

    def choose(self, state: State, level: Level, rng: Random) -> Move:
        folder = Path(os.environ["SLOW_FOLDER"])
        with (folder / "thoughts").open("a") as thoughts:
            # The random source follows from the table's seed and the number of the move.
            print(rng.random(), file=thoughts)
        until = time.monotonic() + float(os.environ["SLOW_SECONDS"])
        while time.monotonic() < until and not (folder / "enough").exists():
            sum(range(100_000))
        return super().choose(state, level, rng)
