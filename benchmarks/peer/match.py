"""Two clients of the peer. They send what boardgame.io's client does, as Socket.IO packets."""

import asyncio
import time
from typing import Any, Self

import msgspec

from benchmarks.driver.client import Listener, open_socket
from tests.support.player import http

GAME = "trivial"
# Engine.IO's and Socket.IO's packet types.
OPENED, PING, PONG = b"0", b"2", b"3"
CONNECT, EVENT = f"40/{GAME},".encode(), f"42/{GAME},".encode()


class PeerClient(Listener):
    is_connected = False
    state: Any = None

    async def emit(self, *event: Any) -> None:
        await self.socket.send(EVENT + msgspec.json.encode(event), text=True)

    async def hear(self, data: bytes) -> None:
        if data == PING:
            await self.socket.send(PONG, text=True)
        elif data.startswith(OPENED):
            await self.socket.send(CONNECT, text=True)
        elif data.startswith(CONNECT):
            self.is_connected = True
        elif data.startswith(EVENT):
            match msgspec.json.decode(data.removeprefix(EVENT)):
                case ["sync", _, {"state": state}] | ["update", _, state, *_]:
                    self.state = state


class PeerMatch:
    def __init__(self, match_id: str, clients: list[PeerClient], credentials: list[str]) -> None:
        self.id, self.clients, self.credentials = match_id, clients, credentials

    @classmethod
    async def open(cls, url: str) -> Self:
        match_id = (await _post(f"{url}/games/{GAME}/create", numPlayers=2))["matchID"]
        credentials = []
        for seat in "01":
            joined = await _post(
                f"{url}/games/{GAME}/{match_id}/join", playerID=seat, playerName=f"Player{seat}"
            )
            credentials.append(joined["playerCredentials"])
        # Both join first: the peer loses a join that coincides with another seat's connecting.
        clients = [await _connect(url, match_id, str(n), credentials[n]) for n in range(2)]
        return cls(match_id, clients, credentials)

    @property
    def is_over(self) -> bool:
        return "gameover" in self.clients[0].state["ctx"]

    async def move(self) -> float:
        first, second = self.clients
        state = first.state
        seat, number = state["ctx"]["currentPlayer"], state["_stateID"]
        payload = {
            "type": "claim",
            "args": [state["G"]["moves"]],
            "playerID": seat,
            "credentials": self.credentials[int(seat)],
        }
        sent = time.time()
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self.clients[int(seat)].emit("update", action, number, self.id, seat)
        await first.until(lambda: first.state["_stateID"] > number)
        await second.until(lambda: second.state["_stateID"] > number)
        return time.time() - sent

    async def close(self) -> None:
        for client in self.clients:
            await client.close()


async def _post(url: str, **body: Any) -> Any:
    response = await asyncio.to_thread(http.post, url, json=body)
    return response.raise_for_status().json()


async def _connect(url: str, match_id: str, seat: str, credentials: str) -> PeerClient:
    address = f"{url.replace('http', 'ws', 1)}/socket.io/?EIO=4&transport=websocket"
    client = PeerClient(await open_socket(address))
    await client.until(lambda: client.is_connected)
    await client.emit("sync", match_id, seat, credentials, 2)
    await client.until(lambda: client.state)
    return client
