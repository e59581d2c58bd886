"""The pile: which tiles are left, never their order.

Each tile of the game is one bit, so counting those that fit a gap is an `&` and a bit count.
"""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from typing import Final, TypeAlias

from borgo.rules.faces import Border, fitting
from borgo.rules.tiles import KINDS

Pile: TypeAlias = int

_COPIES: Final = {
    kind.name: (1 << end) - (1 << end - kind.count)
    for kind, end in zip(KINDS.values(), accumulate(k.count for k in KINDS.values()), strict=True)
}
_BYTES: Final = (sum(_COPIES.values()).bit_length() + 7) // 8


@cache
def kinds_in_game(osteria: bool) -> tuple[str, ...]:
    return tuple(name for name, kind in KINDS.items() if osteria or not kind.extra)


def all_of(kinds: Iterable[str]) -> Pile:
    """Every copy of these kinds."""
    return sum(_COPIES[kind] for kind in set(kinds))


def copies(pile: Pile, kind: str) -> int:
    return (pile & _COPIES[kind]).bit_count()


def census(pile: Pile, osteria: bool) -> dict[str, int]:
    """The copies that are left of each kind in the game."""
    return {kind: (pile & _COPIES[kind]).bit_count() for kind in kinds_in_game(osteria)}


def without(pile: Pile, kind: str) -> Pile:
    """The pile with one copy of the kind less."""
    held = pile & _COPIES[kind]
    return pile ^ (held & -held)


def listed(pile: Pile) -> list[str]:
    tiles: list[str] = []
    for index, byte in enumerate(pile.to_bytes(_BYTES, "little")):
        tiles += _listed_byte(index, byte)
    return tiles


@cache
def _listed_byte(index: int, byte: int) -> list[str]:
    part = byte << 8 * index
    return [kind for kind in _COPIES for _ in range(copies(part, kind))]


@cache
def fillers(border: Border) -> Pile:
    """All tiles that fit a gap with this border, in some turn."""
    return all_of(kind for kind in KINDS if fitting(kind, border))
