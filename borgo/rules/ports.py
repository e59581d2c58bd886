"""What a free cell meets at its ports. For most places that says all, far quicker than `joins`.

It does not where two areas of the tile meet the same region, and so become one. Then these
functions answer None, and the caller asks `Landscape.joins`.
"""

from functools import cache, lru_cache
from typing import Final, TypeAlias

from borgo.rules.faces import Border, Face
from borgo.rules.grid import STEPS, Cell, opposite
from borgo.rules.landscape import Join, Landscape
from borgo.rules.regions import AREAS

Met: TypeAlias = dict[int, int]  # region ids, by the neighbour's port

_NO_POINTS: Final = [[index, 0] for index in range(AREAS)]


def regions_met(land: Landscape, cell: Cell) -> tuple[Met, int]:
    """The regions at a cell, and one bit for each port at which a region with figures lies."""
    tiles, regions, region_id = land.tiles, land.regions, land.region_id
    met, taken = {}, 0
    for side, step in enumerate(STEPS):
        if tile := tiles.get(cell + step):
            first, face = tile
            for port, index in _ports_facing(face, side):
                key = met[port] = region_id[first + index]
                if regions[key].figures:
                    taken |= 1 << port
    return met, taken


@lru_cache(maxsize=8192)
def free_spots(face: Face, border: Border, taken: int, farmers: bool) -> list[list[int]] | None:
    """`[area, 0]` for each area that may take a figure."""
    spots, bridging, reachable = [], set(), set()
    for index, (area, links) in enumerate(zip(face.kind.areas, face.links, strict=True)):
        held = [taken >> port & 1 for side, port in links if border[side] != "."]
        if any(held):
            if not all(held):
                bridging.add(area.type)
        elif farmers or area.type != "field":
            spots.append(_NO_POINTS[index])
            if held:
                reachable.add(area.type)
    return spots if bridging.isdisjoint(reachable) else None


def finishing(land: Landscape, cell: Cell, face: Face, met: Met) -> list[Join] | None:
    """The joins that would be finished."""
    joins = []
    for index, ports in _enclosed_areas(face, land.gaps[cell]):
        joined = list({met[port]: None for port in ports})
        join: Join = ([index], joined, [])
        if land.would_finish(cell, face, join):
            if len([key for key in met.values() if key in joined]) > len(ports):
                return None
            joins.append(join)
    return joins


@cache
def _ports_facing(face: Face, side: int) -> list[tuple[int, int]]:
    """The ports, with their areas, that a neighbour on this side of a cell turns towards it."""
    return [(port, index) for port, index in face.area_at.items() if port // 3 == opposite(side)]


@cache
def _enclosed_areas(face: Face, border: Border) -> list[tuple[int, list[int]]]:
    """The areas, fields aside, that would open to no free cell, with the ports that they meet."""
    return [
        (index, [port for _side, port in links])
        for index, (area, links) in enumerate(zip(face.kind.areas, face.links, strict=True))
        if area.type != "field" and all(border[side] != "." for side, _port in links)
    ]
