"""This process's sockets, by table. Everything here runs on the server's event loop.

The process, not each socket, is what subscribes to a table's group. So an idle socket costs a
move nothing, and the embedded set-up needs no channel layer at all.
"""

import logging
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass, field
from typing import Protocol

from lobby import process
from lobby.contract import Json

logger = logging.getLogger(__name__)

EVERYONE = "everyone"


class Closable(Protocol):
    session: str

    async def close(self, code: int) -> None: ...


class Socket(Closable, Protocol):
    user_id: int

    async def push(self, text: str) -> None: ...

    async def beat(self, seq: int, rev: int, *, missed: bool) -> None: ...


@dataclass
class Room:
    sockets: set[Socket] = field(default_factory=set)
    rev: int = 0  # the latest that its sockets have been told of


@dataclass
class Hub:
    rooms: dict[str, Room] = field(default_factory=dict)
    by_user: dict[int, set[Socket]] = field(default_factory=dict)


def open_rooms() -> dict[str, Room]:
    return process.current.part(Hub).rooms


def add(table_id: str, socket: Socket, rev: int) -> None:
    hub = process.current.part(Hub)
    hub.rooms.setdefault(table_id, Room(rev=rev)).sockets.add(socket)
    hub.by_user.setdefault(socket.user_id, set()).add(socket)


def remove(table_id: str, socket: Socket) -> None:
    hub = process.current.part(Hub)
    hub.rooms[table_id].sockets.remove(socket)
    hub.by_user[socket.user_id].remove(socket)
    if not hub.rooms[table_id].sockets:
        del hub.rooms[table_id]
    if not hub.by_user[socket.user_id]:
        del hub.by_user[socket.user_id]


def sockets_of(user_id: int) -> list[Socket]:
    return list(process.current.part(Hub).by_user.get(user_id, ()))


def socket_count() -> int:
    """May be called from any thread."""
    return sum(len(room.sockets) for room in list(open_rooms().values()))


async def deliver(message: Json) -> None:
    if message["group"] == EVERYONE:
        await close_for(message, sockets_of(message["user"]))
    elif room := open_rooms().get(message["group"]):
        room.rev = max(room.rev, message["rev"])
        besides = message.get("besides", ())
        for socket in list(room.sockets):
            if socket.user_id not in besides:
                await alone(socket.push(message["text"]))


async def close_for(message: Json, sockets: Iterable[Closable]) -> None:
    """Closes those of a person's sockets whose login has ended."""
    for socket in list(sockets):
        if message["session"] in ("", socket.session):
            await alone(socket.close(message["code"]))


async def alone(sending: Awaitable[None]) -> None:
    """What goes wrong with one socket must not keep a message from the others."""
    try:
        await sending
    except Exception:
        logger.exception("A socket failed")


def __getattr__(name: str) -> object:
    """0.1.0 kept the hub's contents in this module."""
    if name in ("rooms", "_by_user"):
        return getattr(process.current.part(Hub), name.lstrip("_"))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
