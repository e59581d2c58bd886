"""Two people who keep playing by the API, to show how long something else holds up their moves."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from tests.support.player import Player

PAUSE = 0.02


class Timed(NamedTuple):
    seconds: float
    moves: list[float]  # how long each of the bystanders' moves took meanwhile


class Bystanders:
    def __init__(self, first: Player, second: Player) -> None:
        self.players = first, second
        self._longest = 0.0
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
        host, guest = self.players
        opened = self._ask(host.open_table, "borgo", "people", options={"players": 2})
        path = f"tables/{opened['id']}"
        self._ask(guest.post, f"{path}/join")
        self._ask(host.post, f"{path}/start")
        return path

    def _move(self) -> float:
        """Its slowest request: reading the table may have to wait too, and so may opening one."""
        self._longest = 0.0
        while True:
            for player in self.players:
                table = self._ask(player.get, self.path)
                if table["legal"]:
                    move = {"seq": table["seq"], "move": table["legal"][0]}
                    self._ask(player.post, f"{self.path}/moves", **move)
                    return self._longest
                if table["status"] != "running":
                    self.path = self._open()

    def _ask(self, request: Callable[..., Any], *args: Any, **body: Any) -> Any:
        began = time.perf_counter()
        answer = request(*args, **body)
        self._longest = max(self._longest, time.perf_counter() - began)
        return answer
