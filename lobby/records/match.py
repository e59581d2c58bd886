"""The games of an arena, pile by pile, on several cores."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from lobby.contract import MASTER, Game, Level, Options
from lobby.records import arena

PILE_DEADLINE = 3600.0  # seconds, compiling included


class MatchFailed(Exception):
    pass


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@dataclass(frozen=True)
class Match:
    game: Game[Any]
    options: Options
    levels: tuple[Level, ...]
    seed: int

    def piles(self, games: int, jobs: int) -> Generator[list[arena.Entrant], None, None]:
        """Each pile's results in order, so that they do not depend on `jobs`."""
        seats = len(self.levels)
        piles = (range(first, min(first + seats, games)) for first in range(0, games, seats))
        jobs = min(jobs, -(-games // seats))
        self.warm_up()
        if jobs == 1:
            yield from map(self.play, piles)
            return
        with multiprocessing.get_context("spawn").Pool(jobs, self.begin) as pool:
            asked = deque(pool.apply_async(self.play, [pile]) for pile in islice(piles, 4 * jobs))
            while asked:
                try:
                    yield asked.popleft().get(PILE_DEADLINE)
                except multiprocessing.TimeoutError:
                    raise MatchFailed("A process gave no result within an hour.") from None
                asked.extend(pool.apply_async(self.play, [pile]) for pile in islice(piles, 1))

    def play(self, numbers: range) -> list[arena.Entrant]:
        entrants = [arena.Entrant(level) for level in self.levels]
        for number in numbers:
            arena.play(self.game, self.options, entrants, self.seed, number)
        return entrants

    def begin(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its processes.
        self.warm_up()

    def warm_up(self) -> None:
        """Loading a core is no thinking time."""
        if MASTER in self.levels and self.game.master and self.game.master.core:
            self.game.master.core.prepare()
