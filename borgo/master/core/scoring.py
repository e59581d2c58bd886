"""What a region scores as it stands, and for whom."""

from borgo.master.core.layout import BORGO, FIELD, SEATS, VILLA, Record
from borgo.master.core.machine import count_bits, lowest_bit
from lobby.contract.jit import inner


@inner
def is_closed(region: Record) -> bool:
    """For a borgo, road or villa, that it is finished."""
    return not (region.gaps[0] | region.gaps[1] | region.gaps[2] | region.empty)


@inner
def size_of(region: Record) -> int:
    size: int = count_bits(region.tiles[0]) + count_bits(region.tiles[1])
    return size


@inner
def rates_of(region: Record) -> tuple[int, int]:
    """A borgo's or road's points for each tile and tower: while open, and when finished."""
    finished = 2 if region.type == BORGO else 1
    return (0, finished + 1) if region.special else (1, finished)


@inner
def points_of(board: Record, region: Record) -> int:
    points = 0
    if region.type == FIELD:
        borgos = region.borgos
        while borgos:
            key = lowest_bit(borgos)
            borgos ^= 1 << key
            points += 3 * is_closed(board.regions[key])
    elif region.type == VILLA:
        points = 9 - region.empty
    else:
        now, finished = rates_of(region)
        points = (size_of(region) + region.towers) * (finished if is_closed(region) else now)
    return points


@inner
def most_figures(region: Record) -> int:
    most = 0
    for seat in range(SEATS):
        most = max(most, region.figures[seat])
    return most
