"""A socket that has asked for parts of its page."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from lobby.bus import hub
from lobby.web.pushed import Reader

Push: TypeAlias = Callable[[str], Awaitable[None]]

# A send never waits, so a long row of them would keep moves from the event loop.
SENDS_IN_A_ROW = 20


@dataclass(eq=False)
class Follower:
    reader: Reader
    push: Push
    # For a page's own socket: called when the database is out of reach.
    give_up: Callable[[], Awaitable[None]] | None = None
    person_rev: int = 0  # counts the parts that it has been sent
    hall_rev: int = 0  # of the lists that it has
    # By part, the revision that was rendered for it, and the hash of what it was sent.
    shown: dict[str, tuple[Hashable, int]] = field(default_factory=dict)


async def send_each(messages: Iterable[tuple[Follower, str]]) -> None:
    for count, (follower, text) in enumerate(messages, start=1):
        await hub.alone(follower.push(text))
        if not count % SENDS_IN_A_ROW:
            await asyncio.sleep(0)


async def give_up(followers: Iterable[Follower]) -> None:
    """Their pages then poll, and so find out and say that the site is out of reach."""
    for follower in list(followers):
        if follower.give_up:
            await hub.alone(follower.give_up())
