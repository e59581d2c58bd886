"""Two people who keep playing by the API, to show how long something else holds up their moves."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from tests.support.player import Player

PAUSE = 0.02


class Timed(NamedTuple):
    seconds: float
    moves: list[float]  # how long each of the bystanders' moves took meanwhile


class Bystanders:
    def __init__(self, first: Player, second: Player) -> None:
        self.players = first, second
        self.path = self._open()

    def during(self, work: Callable[[], object]) -> Timed:
        def timed() -> float:
            began = time.perf_counter()
            work()
            return time.perf_counter() - began

        with ThreadPoolExecutor(1) as thread:
            working, moves = thread.submit(timed), [self._move()]
            while not working.done():
                time.sleep(PAUSE)
                moves.append(self._move())
        return Timed(working.result(), moves)

    def _open(self) -> str:
        first, second = self.players
        return f"tables/{first.table_for(second, game='borgo')['id']}"

    def _move(self) -> float:
        """Reading the table counts too, and so does opening the next: each may have to wait."""
        longest = 0.0
        while True:
            for player in self.players:
                began = time.perf_counter()
                table = player.get(self.path)
                if table["legal"]:
                    player.post(f"{self.path}/moves", seq=table["seq"], move=table["legal"][0])
                    return max(longest, time.perf_counter() - began)
                if table["status"] != "running":
                    self.path = self._open()
                longest = max(longest, time.perf_counter() - began)
