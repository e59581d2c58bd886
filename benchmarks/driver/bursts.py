"""Contenders take turns in short bursts at one pace, so that a noisy machine hits all alike."""

import asyncio
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from benchmarks.driver import meters, sites
from benchmarks.driver.match import Match
from tests.support.site import Site

MOVES_A_BURST = 20  # of each table; four bursts are one game of Speedborgo
AFTERMATH = 0.2  # seconds in which a contender finishes what it does after a move is delivered


class Playable(Protocol):
    @property
    def is_over(self) -> bool: ...

    async def move(self) -> float: ...

    async def close(self) -> None: ...


@dataclass
class Contender:
    name: str
    openers: list[Callable[[], Awaitable[Playable]]]  # one for each table
    cpu: Callable[[], Counter[str]]
    matches: dict[int, Playable] = field(default_factory=dict)
    spent: Counter[str] = field(default_factory=Counter)
    moves: int = 0  # of this run
    delivered: int = 0  # of all runs, and of the warm-up

    def ms_a_move(self, part: str = "") -> float:
        return 1000 * (self.spent[part] if part else self.spent.total()) / self.moves

    async def burst(self, rate: float) -> None:
        """Tables are opened and left between bursts. A game's ending is part of its last move."""
        for number, opener in enumerate(self.openers):
            match = self.matches.get(number)
            if match is None or match.is_over:
                self.matches[number] = await opener()
                if match:
                    await match.close()
        await asyncio.sleep(AFTERMATH)
        before = self.cpu()
        interval = len(self.matches) / rate
        plays = [_play(match, n / rate, interval) for n, match in self.matches.items()]
        moves = sum(await asyncio.gather(*plays))
        await asyncio.sleep(AFTERMATH)
        self.delivered += moves
        self.spent += self.cpu() - before
        self.moves += moves


def contender_of(site: Site, game: str, name: str, tables: int) -> Contender:
    openers = [partial(Match.open, game, pair) for pair in sites.pairs(site, tables)]
    return Contender(name, [*openers], partial(meters.cpu_of_site, site))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--tables", type=int, default=20, help="that play in a burst")
    parser.add_argument("--rate", type=float, default=200, help="moves a second in a burst")
    parser.add_argument("--bursts", type=int, default=4, help="of each contender in a run")
    parser.add_argument("--runs", type=int, default=1, help="one after another, for the median")
    parser.add_argument("--warm-up", type=int, default=4, help="bursts that do not count")


async def take_turns(
    contenders: list[Contender], rate: float, warm_up: int, bursts: int, runs: int = 1
) -> list[list[Contender]]:
    """For each run, the contenders with what they spent in it."""
    found = []
    for count in [warm_up, *[bursts] * runs]:
        for contender in contenders:
            contender.spent, contender.moves = Counter(), 0
        for _ in range(count):
            for contender in contenders:
                await contender.burst(rate)
        found.append([replace(contender) for contender in contenders])
    for contender in contenders:
        await asyncio.gather(*(match.close() for match in contender.matches.values()))
    return found[1:]


def require_stored(stored: int, *contenders: Contender) -> None:
    delivered = sum(contender.delivered for contender in contenders)
    if stored != delivered:
        raise RuntimeError(f"{delivered} moves were delivered, but {stored} are stored.")


async def _play(match: Playable, delay: float, interval: float) -> int:
    began = time.monotonic() + delay
    for number in range(MOVES_A_BURST):
        if match.is_over:
            return number
        await asyncio.sleep(began + number * interval - time.monotonic())
        await match.move()
    return MOVES_A_BURST
