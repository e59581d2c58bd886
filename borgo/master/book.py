"""The core's book: the rules' tiles as tables, the odds of the pile, and the nets' weights."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import accumulate, combinations
from pathlib import Path
from typing import Final, TypeAlias

import numpy as np

from borgo.master.core import layout
from borgo.master.core.layout import Array, Box, Record
from borgo.rules.faces import FACES, TURNS, Face
from borgo.rules.pile import Pile, all_of
from borgo.rules.tiles import KINDS, TYPES

Weights: TypeAlias = Mapping[str, Array]  # "first" and "second": each net's two layers

WEIGHTS: Final = Path(__file__).with_name("weights.npz")
PATIENCE: Final = 0.9  # what a tile still counts if it comes one turn later
KIND_NUMBERS: Final = {name: number for number, name in enumerate(KINDS)}
ALL_FACES: Final = [face for name in KINDS for face in FACES[name]]
FACE_NUMBERS: Final = {face: number for number, face in enumerate(ALL_FACES)}


@cache
def shipped_book() -> Box:
    with np.load(WEIGHTS) as weights:
        return book_with(weights)


def book_with(weights: Weights) -> Box:
    book = blank(layout.BOOK)
    for name, table in _tables().items():
        book[name] = table
    set_weights(book, weights)
    return book


def set_weights(book: Box, weights: Weights) -> None:
    for layer in ("first", "second"):
        book["nets"][layer] = weights[layer]


def blank(record: np.dtype[np.void]) -> Box:
    """A record of zeros that starts on a cache line, so that no row of weights straddles two."""
    room = np.zeros(record.itemsize + 64, np.uint8)
    start = -room.ctypes.data % 64
    return room[start : start + record.itemsize].view(record)


def words(pile: Pile) -> tuple[int, int]:
    return pile & (1 << layout.PILE_WORD) - 1, pile >> layout.PILE_WORD


@cache
def _tables() -> dict[str, Array]:
    book = blank(layout.BOOK)[0]
    joiners: dict[tuple[int, int, int], Pile] = defaultdict(int)
    for number, face in enumerate(ALL_FACES):
        _describe(face, book["faces"][number])
        if face.rot < TURNS[face.kind.name]:
            for sides in range(16):
                _enter(book, joiners, face, sides)
    entries = sorted(joiners)
    book["bridges"][: len(entries)] = [(words(joiners[key]), *key[1:]) for key in entries]
    sizes = np.bincount([key[0] for key in entries], minlength=4 * layout.BORDERS)
    book["first_bridge"] = [0, *accumulate(sizes)]
    areas = [(name, area) for name, kind in KINDS.items() for area in kind.areas]
    book["villas"] = words(all_of(name for name, area in areas if area.type == "villa"))
    caps = (name for name, area in areas if area.type == "borgo" and len(area.sides) == 1)
    book["caps"] = words(all_of(caps))
    _fill_waits(book["waits"])
    return {name: book[name] for name in book.dtype.names}


def _border(face: Face, sides: int) -> int:
    """The border that the face fits, with tiles on the sides whose bits are set."""
    edges = enumerate(face.edges)
    return sum(".CRF".index(edge) << 2 * side for side, edge in edges if sides >> side & 1)


def _describe(face: Face, row: Record) -> None:
    row["count"], row["edges"] = len(face.kind.areas), _border(face, 0b1111)
    row["area_at"] = [face.area_at.get(port, layout.AREAS) for port in range(layout.PORTS)]
    for index, area in enumerate(face.kind.areas):
        borgos = sum(1 << borgo for borgo in area.borgos)
        row["areas"][index] = TYPES.index(area.type), area.towers, area.special, borgos


def _enter(book: Record, joiners: dict[tuple[int, int, int], Pile], face: Face, sides: int) -> None:
    """Notes what the face does in a gap with tiles on these sides."""
    border, tiles = _border(face, sides), all_of([face.kind.name])
    book["turns"][KIND_NUMBERS[face.kind.name], border] |= 1 << face.rot
    book["fillers"][border] |= words(tiles)
    leaves_open = set()
    for index, area in enumerate(face.kind.areas):
        ports = sorted(port for port, at in face.area_at.items() if at == index)
        met = [port for port in ports if sides >> port // 3 & 1]
        if met and met != ports:
            leaves_open.add(area.type)
        for a, b in combinations(met, 2):
            joiners[4 * border + TYPES.index(area.type), a, b] |= tiles
    for kind in (layout.BORGO, layout.ROAD):
        if TYPES[kind] not in leaves_open:
            book["closers"][kind, border] |= words(tiles)


def _fill_waits(waits: Array) -> None:
    left, wanted = np.ogrid[: layout.TILES + 1, : layout.TILES + 1]
    missed = np.ones((len(waits), len(waits)))
    chance, earlier = np.zeros_like(missed), np.zeros_like(missed)
    for turn in range(layout.MOST_DRAWS):
        hit = missed * np.minimum(wanted / np.maximum(left - turn, 1), 1)
        earlier += chance
        chance += hit * PATIENCE**turn
        missed -= hit
        after = waits[:, turn + 1]
        after["chance"], after["early"], after["ever"] = chance, earlier / (turn + 1), 1 - missed
