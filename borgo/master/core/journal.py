"""Taking a step back. What a step saved is also what must be rated anew."""

from borgo.master.core.layout import Record
from borgo.master.core.machine import copy
from lobby.contract.jit import inner


@inner
def begin(board: Record, journal: Record) -> None:
    step = journal.steps[journal.depth]
    copy(step.tally, board.tally)
    step.regions = journal.region_count
    step.gaps = journal.gap_count
    step.cells = journal.cell_count
    journal.depth += 1
    board.stamp += 1


@inner
def touch(board: Record, journal: Record, key: int) -> Record:
    """The region, saved so that it may be changed."""
    region = board.regions[key]
    if region.stamp != board.stamp:
        journal.keys[journal.region_count] = key
        copy(journal.regions[journal.region_count], region)
        journal.region_count += 1
        region.stamp = board.stamp
    return region


@inner
def touch_gap(board: Record, journal: Record, slot: int) -> Record:
    gap = board.gaps[slot]
    journal.slots[journal.gap_count] = slot
    copy(journal.gaps[journal.gap_count], gap)
    journal.gap_count += 1
    return gap


@inner
def set_cell(board: Record, journal: Record, cell: int, content: int) -> None:
    journal.cells[journal.cell_count, 0] = cell
    journal.cells[journal.cell_count, 1] = board.grid[cell]
    journal.cell_count += 1
    board.grid[cell] = content


@inner
def undo(board: Record, journal: Record) -> None:
    journal.depth -= 1
    step = journal.steps[journal.depth]
    copy(board.tally, step.tally)
    for index in range(step.regions, journal.region_count):
        copy(board.regions[journal.keys[index]], journal.regions[index])
    for index in range(journal.gap_count - 1, step.gaps - 1, -1):  # one may be saved twice
        copy(board.gaps[journal.slots[index]], journal.gaps[index])
    for index in range(step.cells, journal.cell_count):
        board.grid[journal.cells[index, 0]] = journal.cells[index, 1]
    journal.region_count, journal.gap_count = step.regions, step.gaps
    journal.cell_count = step.cells


@inner
def keep(journal: Record) -> None:
    """Makes every step final."""
    journal.depth = journal.region_count = journal.gap_count = journal.cell_count = 0
