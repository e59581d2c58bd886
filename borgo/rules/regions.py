"""A region: all areas that are joined. An area's id is `tile index * AREAS + area index`."""

from typing import Final, NamedTuple, TypeAlias

from borgo.rules.grid import Cell
from borgo.rules.tiles import Type

AREAS: Final = 8  # the most that one tile has

Figure: TypeAlias = tuple[int, int]  # area id, seat


class Region(NamedTuple):
    type: Type
    areas: tuple[int, ...]
    tiles: int  # one bit for each tile, so that a tile with two of its areas counts once
    towers: int
    special: bool  # has a duomo or an osteria
    gaps: frozenset[Cell]  # the free cells that it is open to; for a villa, those around it
    borgos: tuple[int, ...]  # the ids of the borgo areas that a field touches
    figures: tuple[Figure, ...]

    @property
    def size(self) -> int:
        return self.tiles.bit_count()

    @property
    def finished(self) -> bool:
        return not self.gaps and self.type != "field"

    def with_figures(self, figures: tuple[Figure, ...]) -> "Region":
        return Region(*self[:-1], figures)


def leaders(figures: tuple[Figure, ...]) -> list[int]:
    """The seats with the most of these figures."""
    seats = [seat for _, seat in figures]
    if len(seats) < 2:
        return seats
    most = max(map(seats.count, seats))
    return [seat for seat in sorted(set(seats)) if seats.count(seat) == most]
