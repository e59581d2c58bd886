"""The view's rows for tiles and regions. A move changes few, so the others are used again.

A landscape shares one `memo` with all that grow from it. It holds the rows that were made last,
and what they were made from. Only what is still the very same is reused, so it does not matter
which of those landscapes came last, or from which thread. Rows are never changed once made.
"""

from typing import Any, Final, NamedTuple, TypeAlias

from borgo.rules.grid import Cell, position
from borgo.rules.landscape import Landscape
from borgo.rules.regions import Region, leaders
from borgo.rules.scoring import RATES, counts
from borgo.rules.state import State

Row: TypeAlias = list[Any]

OPEN: Final = 0
FINISHED: Final = 1
STUCK: Final = 2

LEADERS: Final = 8  # places in a region's row
END: Final = 10


class _RegionRows(NamedTuple):
    regions: dict[int, Region]
    farmers: bool
    dead: set[Cell]
    rows: dict[int, Row]


def tile_rows(state: State) -> list[Row]:
    tiles, memo = state.land.tiles, state.land.memo
    known, rows = memo.get("tiles", ({}, []))
    if known is not tiles:
        if not known.items() <= tiles.items():
            rows = []
        added = list(tiles.items())[len(rows) :]
        rows = rows + [[*position(cell), face.kind.name, face.rot] for cell, (_, face) in added]
        memo["tiles"] = tiles, rows
    return list(rows)


def region_rows(state: State, dead: set[Cell]) -> dict[int, Row]:
    """By region id, in the landscape's order."""
    land, farmers = state.land, state.options.farmers
    last = land.memo.get("regions")
    if last is None or last.farmers != farmers:
        last = _RegionRows({}, farmers, dead, {})
    rows: dict[int, Any] = dict(zip(land.regions, map(last.rows.get, land.regions), strict=True))
    for key in _stale(land, dead, last):
        rows[key] = _region_row(land, land.regions[key], farmers, dead)
    land.memo["regions"] = _RegionRows(land.regions, farmers, dead, rows)
    return rows


def _stale(land: Landscape, dead: set[Cell], last: _RegionRows) -> set[int]:
    """The regions that have changed, or lie at a changed borgo or a newly dead cell."""
    regions, known = land.regions, last.regions.get
    stale = {key for key, region in regions.items() if known(key) is not region}
    borgos = {area for key in stale if regions[key].type == "borgo" for area in regions[key].areas}
    if borgos:
        stale.update(
            [key for key, r in regions.items() if r.borgos and not borgos.isdisjoint(r.borgos)]
        )
    if cells := dead ^ last.dead:
        stale.update([key for key, r in regions.items() if not cells.isdisjoint(r.gaps)])
    return stale


def _region_row(land: Landscape, region: Region, farmers: bool, dead: set[Cell]) -> Row:
    kind, areas, tiles, towers, special, gaps, _, figures = region
    number, full = counts(land, region)
    rates = RATES[kind, special]
    end, done = (number + towers) * rates[not gaps], (full + towers) * rates[True]
    if kind == "field":
        status = OPEN
        if not farmers:
            done = end = 0
    else:
        status = FINISHED if not gaps else OPEN if dead.isdisjoint(gaps) else STUCK
    seats, leading = ([seat for _, seat in figures], leaders(figures)) if figures else ([], [])
    size, flag = tiles.bit_count(), 1 if special else 0
    return [kind, [*areas], size, number, towers, flag, status, seats, leading, done, end]
