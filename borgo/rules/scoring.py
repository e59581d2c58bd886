"""What regions are worth. Every sum is (count + towers) × rate."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from borgo.rules.landscape import Landscape
from borgo.rules.regions import Region, leaders
from borgo.rules.tiles import TYPES, Type
from lobby.contract import ranks_of

VILLA_CELLS: Final = 9
FIELD_RATE: Final = 3
RANK_BONUS: Final = {1: 50, 2: 25, 3: 10}

# By type and whether it has a duomo or an osteria: the rate while open, and when finished.
RATES: Final[dict[tuple[Type, bool], tuple[int, int]]] = {
    ("borgo", False): (1, 2),
    ("borgo", True): (0, 3),
    ("road", False): (1, 1),
    ("road", True): (0, 2),
    ("villa", False): (1, 1),
    ("field", False): (FIELD_RATE, FIELD_RATE),
}


class Sum(NamedTuple):
    number: int  # of tiles; for a villa with its neighbours; for a field, of finished borgos
    towers: int
    rate: int
    points: int


def finished_borgos(land: Landscape, field: Region) -> list[int]:
    return [key for key in land.borgos_at(field) if not land.regions[key].gaps]


def counts(land: Landscape, region: Region) -> tuple[int, int]:
    """A region's count as it stands, and once it is finished; a field, once all its borgos are."""
    if region.type == "villa":
        return VILLA_CELLS - len(region.gaps), VILLA_CELLS
    if region.type != "field":
        size = region.tiles.bit_count()
        return size, size
    if not region.borgos:
        return 0, 0
    borgos, finished = land.borgos_at(region), 0
    for key in borgos:
        finished += not land.regions[key].gaps
    return finished, len(borgos)


def region_sum(land: Landscape, region: Region) -> Sum:
    """What a region scores as it stands: at once if it is finished, else at the end."""
    number = counts(land, region)[0]
    rate = RATES[region.type, region.special][not region.gaps]
    return Sum(number, region.towers, rate, (number + region.towers) * rate)


def points_if_finished(land: Landscape, region: Region) -> int:
    """What a region brings if it is finished at this size; a field, if all its borgos are."""
    return (counts(land, region)[1] + region.towers) * RATES[region.type, region.special][True]


def held_regions(land: Landscape) -> list[Region]:
    return [region for region in land.regions.values() if region.figures]


def tally(land: Landscape, regions: Iterable[Region], players: int) -> list[list[int]]:
    """What these regions score as they stand, by seat and by type."""
    points = [[0] * len(TYPES) for _ in range(players)]
    for region in regions:
        for seat in leaders(region.figures):
            points[seat][TYPES.index(region.type)] += region_sum(land, region).points
    return points


def ranks(scores: Sequence[int], first: int | None = None) -> list[int]:
    """Equal scores share the better rank."""
    return ranks_of(scores, first)
