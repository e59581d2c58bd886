"""A real game, played over its people's sockets with moves picked from the view."""

import asyncio
import time
from random import Random
from typing import Any, Self

import msgspec

from benchmarks.driver.client import Client, Shown
from tests.stack.moves import pick
from tests.support.player import Player

GAMES = {"orbit": "Speedorbit", "borgo": "Speedborgo"}


class Match:
    def __init__(self, clients: list[Client]) -> None:
        self.clients = clients
        self.rng = Random(clients[0].player.id)

    @classmethod
    async def resume(cls, table_id: str, players: list[Player], *, as_page: bool = False) -> Self:
        return cls([await Client.at(table_id, player, as_page=as_page) for player in players])

    @classmethod
    async def open(
        cls, game: str, players: list[Player], *, as_page: bool = False, **settings: Any
    ) -> Self:
        """A new game between two people, or of one against the computer."""
        mode = "people" if len(players) > 1 else "computer"
        opened = await asyncio.to_thread(
            players[0].open_table, game, mode, options={"players": 2}, **settings
        )
        match = await cls.resume(opened["id"], players, as_page=as_page)
        if mode == "people":
            host, guest = match.clients
            await guest.send("act", id=1, do="join")
            await host.until(lambda: len(host.table.seats) == 2)
            await host.send("act", id=1, do="start")
            await guest.until(lambda: guest.table.status == "running")
        await match.await_a_person()
        return match

    @property
    def table(self) -> Shown:
        return self.clients[0].table

    @property
    def is_over(self) -> bool:
        return self.table.status in ("finished", "aborted")

    async def move(self) -> float:
        """The seconds from sending a move until the other person has it, or else the mover."""
        table, mover = self.table, self._mover()
        assert mover is not None
        move = pick({"game": table.game, "view": msgspec.json.decode(table.view)}, self.rng)
        sent = time.time()
        await mover.send("move", seq=table.seq, move=move)
        other = next((client for client in self.clients if client is not mover), mover)
        await mover.until(lambda: mover.seq > table.seq)
        await other.until(lambda: other.seq > table.seq)
        seq, arrived = other.latest["person"]
        assert seq == table.seq + 1
        await self.await_a_person()
        return arrived - sent

    async def await_a_person(self) -> None:
        await self.clients[0].until(lambda: self.is_over or self._mover())

    async def let_time_run_out(self) -> float:
        """By how many seconds the timeout's move arrives after the end of the grace."""
        watcher, mover = self.clients[0], self._mover()
        assert self.table.clock is not None
        assert mover is not None
        due: float = self.table.clock["grace_ends"] / 1000
        before = watcher.latest.get("timeout")
        await watcher.until(lambda: watcher.latest.get("timeout") != before, due - time.time() + 60)
        # After three timeouts in a row, a seat would get no more time.
        await mover.send("act", id=1, do="here")
        return watcher.latest["timeout"][1] - due

    async def close(self) -> None:
        await asyncio.gather(*(client.close() for client in self.clients))

    def _mover(self) -> Client | None:
        if self.table.to_move is None:
            return None
        user = self.table.seats[self.table.to_move].user
        return next((client for client in self.clients if client.player.id == user), None)
