"""The tiles laid so far and their regions, which grow tile by tile and are never searched for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from borgo.rules.faces import NO_BORDER, Border, Face, fitting
from borgo.rules.grid import RING, STEPS, Cell, opposite
from borgo.rules.regions import AREAS, Figure, Region

# One region as a new tile would make it: the tile's areas in it, the ids of the regions that they
# join, and the free cells that they open to.
Join: TypeAlias = tuple[list[int], list[int], list[Cell]]


class Tile(NamedTuple):
    first_area: int
    face: Face


@dataclass(frozen=True, slots=True)
class Landscape:
    """Never changed once it is handed out: `with_tile` and `with_figures` work on a copy."""

    tiles: dict[Cell, Tile]  # in the order laid
    gaps: dict[Cell, Border]  # every free cell beside a tile
    regions: dict[int, Region]  # by the id of one of its areas
    region_id: list[int]  # by area id
    villas: dict[Cell, int]  # region ids
    memo: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)  # see `rows`

    @classmethod
    def of(cls, tiles: Iterable[tuple[Cell, Face]]) -> "Landscape":
        """The landscape of these tiles, laid in this order."""
        land = cls({}, {}, {}, [], {})
        for cell, face in tiles:
            land._lay(cell, face)
        return land

    def region(self, area: int) -> Region:
        return self.regions[self.region_id[area]]

    def figures(self) -> list[Figure]:
        held = [region.figures for region in self.regions.values() if region.figures]
        return [figure for figures in held for figure in figures]

    def borgos_at(self, field: Region) -> set[int]:
        """The ids of the borgos that a field touches."""
        return set(map(self.region_id.__getitem__, field.borgos))

    def villas_around(self, cell: Cell) -> list[int]:
        return [key for key in self.villas.values() if cell in self.regions[key].gaps]

    def places(self, kind: str) -> list[tuple[Cell, Face]]:
        """Every cell and turn in which the kind fits, without twin turns."""
        return [
            (cell, face) for cell, border in self.gaps.items() for face in fitting(kind, border)
        ]

    def joins(self, cell: Cell, face: Face) -> list[Join]:
        """The regions that the tile would be part of."""
        near = [self.tiles.get(cell + step) for step in STEPS]
        region_id = self.region_id
        joins: list[Join] = []
        met: list[int] = []
        for index, links in enumerate(face.links):
            joined: list[int] = []
            opens = []
            for side, port in links:
                tile = near[side]
                if tile is None:
                    opens.append(cell + STEPS[side])
                elif (key := region_id[tile.first_area + tile.face.area_at[port]]) not in joined:
                    joined.append(key)
            joins.append(([index], joined, opens))
            met += joined
        return joins if len(met) < 2 or len(set(met)) == len(met) else _united(joins)

    def is_taken(self, join: Join) -> bool:
        """Whether a figure already stands in the region."""
        for key in join[1]:  # noqa: SIM110 (a generator costs three times as much, on a hot path)
            if self.regions[key].figures:
                return True
        return False

    def would_finish(self, cell: Cell, face: Face, join: Join) -> bool:
        areas, joined, opens = join
        kind = face.kind.areas[areas[0]].type
        if opens or kind == "field":
            return False
        if kind == "villa":
            return all(cell + step in self.tiles for step in RING)
        return all(len(self.regions[key].gaps) == 1 for key in joined)

    def grown(self, cell: Cell, face: Face, join: Join) -> Region:
        """The region that a join makes, if this tile is laid next."""
        indexes, joined, opens = join
        number = len(self.tiles)
        first = number * AREAS
        areas: tuple[int, ...] = ()
        borgos: tuple[int, ...] = ()
        figures: tuple[Figure, ...] = ()
        tiles, towers, special = 1 << number, 0, False
        for key in joined:
            old = self.regions[key]
            areas += old.areas
            tiles |= old.tiles
            towers += old.towers
            special |= old.special
            borgos += old.borgos
            figures += old.figures
            opens = [*opens, *old.gaps]
        for index in indexes:
            area = face.kind.areas[index]
            areas += (first + index,)
            towers += area.towers
            special |= area.special
            for borgo in area.borgos:
                borgos += (first + borgo,)
        if area.type == "villa":
            opens = [cell + step for step in RING if cell + step not in self.tiles]
        gaps = frozenset(opens) - {cell} if joined else frozenset(opens)
        if len(figures) > 1:
            figures = tuple(sorted(figures))
        return Region(area.type, areas, tiles, towers, special, gaps, borgos, figures)

    def with_tile(self, cell: Cell, face: Face) -> tuple["Landscape", list[int]]:
        """The landscape with a tile that fits, and the ids of the regions that it changed."""
        land = Landscape(
            self.tiles.copy(),
            self.gaps.copy(),
            self.regions.copy(),
            self.region_id.copy(),
            self.villas.copy(),
            self.memo,
        )
        return land, land._lay(cell, face)

    def with_figures(self, key: int, figures: tuple[Figure, ...]) -> "Landscape":
        """The landscape with just these figures in that region."""
        regions = self.regions.copy()
        regions[key] = regions[key].with_figures(figures)
        return Landscape(self.tiles, self.gaps, regions, self.region_id, self.villas, self.memo)

    def _lay(self, cell: Cell, face: Face) -> list[int]:
        regions, region_id = self.regions, self.region_id
        first = len(region_id)
        region_id += [-1] * AREAS
        villas = self.villas_around(cell)
        for key in villas:
            villa = regions[key]
            regions[key] = villa._replace(gaps=villa.gaps - {cell})

        changed = []
        for join in self.joins(cell, face):
            indexes, joined, _ = join
            region = self.grown(cell, face, join)
            key = joined[0] if joined else first + indexes[0]
            for absorbed in joined[1:]:
                for area in regions.pop(absorbed).areas:
                    region_id[area] = key
            for index in indexes:
                region_id[first + index] = key
            regions[key] = region
            changed.append(key)
            if region.type == "villa":
                self.villas[cell] = key

        self.tiles[cell] = Tile(first, face)
        self.gaps.pop(cell, None)
        for side, step in enumerate(STEPS):
            if cell + step not in self.tiles:
                border, back = self.gaps.get(cell + step, NO_BORDER), opposite(side)
                self.gaps[cell + step] = border[:back] + face.edges[side] + border[back + 1 :]
        return changed + villas


def _united(joins: list[Join]) -> list[Join]:
    """Two areas of the tile that meet the same region are one region."""
    united: list[Join] = []
    for areas, joined, opens in joins:
        for other in [other for other in united if not set(other[1]).isdisjoint(joined)]:
            united.remove(other)
            areas = other[0] + areas
            joined = other[1] + [key for key in joined if key not in other[1]]
            opens = other[2] + opens
        united.append((areas, joined, opens))
    return united
