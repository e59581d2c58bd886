"""The dealer's arithmetic. It needs no Django, so anyone can check a deal with it."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import TypeVar

from lobby.contract import CHANCE, Event, Game

SHARE_BYTES = 32
# Without this prefix, the published hash of a deal with no shares would be its seed.
COMMITMENT_PREFIX = b"speedtisch-commitment"

State = TypeVar("State")


def new_secret() -> bytes:
    return secrets.token_bytes(SHARE_BYTES)


def hash_of(secret: bytes) -> bytes:
    """What the server shows first, and is held to afterwards."""
    return hashlib.sha256(COMMITMENT_PREFIX + secret).digest()


def seed_of(secret: bytes, shares: Iterable[bytes]) -> bytes:
    """The seed, from the server's secret and the players' shares in the order they sat down."""
    return hashlib.sha256(secret + b"".join(shares)).digest()


def pick(seed: bytes, n: int, pile: Iterable[str]) -> str:
    """A table's n-th draw, counted from 0."""
    ordered = sorted(pile)
    code = _keyed(seed).copy()
    code.update(n.to_bytes(8, "big"))
    return ordered[int.from_bytes(code.digest(), "big") % len(ordered)]


@lru_cache(maxsize=4096)  # OpenSSL takes longer to look up its algorithm than to run it.
def _keyed(seed: bytes) -> hmac.HMAC:
    return hmac.new(seed, digestmod="sha256")


def deal(
    game: Game[State], state: State, seed: bytes, drawn: int
) -> tuple[State, list[str], list[Event]]:
    """Draw while chance is to move, after `drawn` earlier draws."""
    draws: list[str] = []
    events: list[Event] = []
    while game.to_move(state) == CHANCE:
        draws.append(pick(seed, drawn + len(draws), game.pile(state)))
        state, more = game.draw(state, draws[-1])
        events += more
    return state, draws, events


def random_source(seed: bytes, purpose: str) -> Random:
    """Randomness that follows from the seed, and tells nothing about it or about any draw."""
    return Random(hmac.digest(seed, b"random source: " + purpose.encode(), "sha256"))
