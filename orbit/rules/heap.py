"""The pile and the discard: how many copies of each card they hold, and never an order."""

from collections.abc import Iterable
from itertools import chain
from operator import getitem
from typing import Final, TypeAlias

from orbit.rules.cards import CARDS

Heap: TypeAlias = tuple[int, ...]  # copies, in the order of `IDS`

IDS: Final = tuple(sorted(CARDS))
SLOTS: Final = {card: slot for slot, card in enumerate(IDS)}
EMPTY: Final[Heap] = (0,) * len(IDS)
# By slot and count, that many copies: `spread` runs at every draw.
_COPIES: Final = [[(card,) * n for n in range(CARDS[card].count + 1)] for card in IDS]


def added(heap: Heap, cards: Iterable[str]) -> Heap:
    copies = list(heap)
    for card in cards:
        copies[SLOTS[card]] += 1
    return tuple(copies)


def removed(heap: Heap, card: str) -> Heap:
    copies = list(heap)
    copies[SLOTS[card]] -= 1
    return tuple(copies)


def holds(heap: Heap, card: str) -> bool:
    return card in SLOTS and heap[SLOTS[card]] > 0


def spread(heap: Heap) -> list[str]:
    """Every copy, sorted by id."""
    return list(chain.from_iterable(map(getitem, _COPIES, heap)))
