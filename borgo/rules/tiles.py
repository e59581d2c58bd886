"""The kinds of tile, unturned. A move names an area by its place in the kind's list."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

Type: TypeAlias = Literal["borgo", "road", "villa", "field"]

TYPES: Final[tuple[Type, ...]] = ("borgo", "road", "villa", "field")
HALVES: Final = ("Nw", "Ne", "En", "Es", "Se", "Sw", "Ws", "Wn")
START: Final = "D"


@dataclass(frozen=True)
class Area:
    """One piece of borgo, road, villa or field on one tile."""

    type: Type
    sides: str = ""  # that a borgo or road reaches
    halves: tuple[str, ...] = ()  # the half edges that a field reaches
    borgos: tuple[int, ...] = ()  # the areas of this tile that a field touches
    towers: int = 0
    special: bool = False  # a borgo's duomo, a road's osteria


@dataclass(frozen=True)
class Kind:
    name: str
    count: int
    edges: str  # north, east, south, west: C borgo, R road, F field
    areas: tuple[Area, ...]
    extra: bool  # only in the pile with Osteria & Duomo


def _borgo(sides: str, towers: int = 0, duomo: bool = False) -> Area:
    return Area("borgo", sides, towers=towers, special=duomo)


def _road(sides: str, osteria: bool = False) -> Area:
    return Area("road", sides, special=osteria)


def _field(halves: str, *borgos: int) -> Area:
    return Area("field", halves=tuple(halves.split()), borgos=borgos)


def _kind(name: str, count: int, *areas: Area) -> Kind:
    letters = {side: "C" if a.type == "borgo" else "R" for a in areas for side in a.sides}
    edges = "".join(letters.get(side, "F") for side in "NESW")
    return Kind(name, count, edges, areas, extra=any(area.special for area in areas))


_VILLA = Area("villa")
_ALL_ROUND = _field(" ".join(HALVES))
_CAP = _borgo("N")
_NORTH = _field("Nw Ne En Wn")
_SOUTH = _field("Es Se Sw Ws")
_SOUTH_EAST = _field("Es Se")
_SOUTH_WEST = _field("Sw Ws")
_OUTER_BEND = _field("Nw Ne En Es Se Wn")
_FORK = (_road("E"), _road("S"), _road("W"))

KINDS: Final[dict[str, Kind]] = {
    kind.name: kind
    for kind in (
        _kind("A", 2, _road("S"), _VILLA, _ALL_ROUND),
        _kind("B", 4, _VILLA, _ALL_ROUND),
        _kind("C", 1, _borgo("NESW", towers=1)),
        _kind("D", 4, _CAP, _road("EW"), _field("En Wn", 0), _SOUTH),
        _kind("E", 5, _CAP, _field("En Es Se Sw Ws Wn", 0)),
        _kind("F", 2, _borgo("EW", towers=1), _field("Nw Ne", 0), _field("Se Sw", 0)),
        _kind("G", 1, _borgo("EW"), _field("Nw Ne", 0), _field("Se Sw", 0)),
        _kind("H", 3, _CAP, _borgo("S"), _field("En Es Ws Wn", 0, 1)),
        _kind("I", 2, _CAP, _borgo("W"), _field("En Es Se Sw", 0, 1)),
        _kind("J", 3, _CAP, _road("ES"), _field("En Sw Ws Wn", 0), _SOUTH_EAST),
        _kind("K", 3, _CAP, _road("SW"), _field("En Es Se Wn", 0), _SOUTH_WEST),
        _kind("L", 3, _CAP, *_FORK, _field("En Wn", 0), _SOUTH_WEST, _SOUTH_EAST),
        _kind("M", 2, _borgo("NW", towers=1), _field("En Es Se Sw", 0)),
        _kind("N", 3, _borgo("NW"), _field("En Es Se Sw", 0)),
        _kind("O", 2, _borgo("NW", towers=1), _road("ES"), _field("En Sw", 0), _SOUTH_EAST),
        _kind("P", 3, _borgo("NW"), _road("ES"), _field("En Sw", 0), _SOUTH_EAST),
        _kind("Q", 1, _borgo("NEW", towers=1), _field("Se Sw", 0)),
        _kind("R", 3, _borgo("NEW"), _field("Se Sw", 0)),
        _kind("S", 2, _borgo("NEW", towers=1), _road("S"), _field("Se", 0), _field("Sw", 0)),
        _kind("T", 1, _borgo("NEW"), _road("S"), _field("Se", 0), _field("Sw", 0)),
        _kind("U", 8, _road("EW"), _NORTH, _SOUTH),
        _kind("V", 9, _road("SW"), _OUTER_BEND, _SOUTH_WEST),
        _kind("W", 4, *_FORK, _NORTH, _SOUTH_EAST, _SOUTH_WEST),
        _kind(
            "X", 1, _road("N"), *_FORK, _field("Nw Wn"), _field("Ne En"), _SOUTH_EAST, _SOUTH_WEST
        ),
        _kind("OA", 2, _road("EW", osteria=True), _NORTH, _SOUTH),
        _kind("OB", 2, _road("SW", osteria=True), _OUTER_BEND, _SOUTH_WEST),
        _kind("OC", 2, _CAP, _road("SW", osteria=True), _SOUTH_WEST, _field("En Es Se Wn", 0)),
        _kind("DU", 2, _borgo("NESW", duomo=True)),
    )
}
