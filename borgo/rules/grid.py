"""The cells of the landscape. A cell is one int, so that a step to a neighbour is an addition."""

from functools import lru_cache
from typing import Final, TypeAlias

Cell: TypeAlias = int

REACH: Final = 100  # no chain of tiles gets this far from the start
_ROW: Final = 2 * REACH + 3

SIDES: Final = "NESW"
STEPS: Final = (-_ROW, 1, _ROW, -1)
RING: Final = (*STEPS, -_ROW - 1, -_ROW + 1, _ROW - 1, _ROW + 1)


def cell_at(x: int, y: int) -> Cell:
    """The cell at x east and y south of the start, both within `REACH`."""
    return (y + REACH + 1) * _ROW + x + REACH + 1


@lru_cache(maxsize=4096)
def position(cell: Cell) -> tuple[int, int]:
    return cell % _ROW - REACH - 1, cell // _ROW - REACH - 1


def opposite(side: int) -> int:
    return side ^ 2
