"""The records that the core works on. A function gets each as one pointer.

A `BOARD` is a position, the `BOOK` holds what never changes, and a `DESK` is room to work in.
Sets are arrays of 64-bit words. Nothing checks an index, so each size is one that no game exceeds.
"""

from typing import Any, Final, TypeAlias

import numpy as np

Record: TypeAlias = Any
Array: TypeAlias = Any
Box: TypeAlias = Any  # an array of one record: Python hands it over far quicker than a bare one

BORGO, ROAD, VILLA, FIELD = range(4)
SEATS: Final = 5
NOBODY: Final = SEATS  # the row of `sums` for regions that no seat holds
AREAS: Final = 8
PORTS: Final = 12
KINDS: Final = 28  # a face is `4 * kind + rot`
TILES: Final = 80
PILE_WORD: Final = 40  # the tiles in each of a pile's two words
MOST_DRAWS: Final = 40

# The grid wraps round, and is wider than any landscape. A cell holds 0, a gap's slot, or `TILE`.
ROW: Final = 128
CELLS: Final = ROW * ROW
WRAP: Final = CELLS - 1
STEPS: Final = (-ROW, 1, ROW, -1)
RING: Final = (*STEPS, -ROW - 1, -ROW + 1, ROW - 1, ROW + 1)
TILE: Final = 255
GAPS: Final = 192  # n tiles have at most 2n + 2. Slot 0 stays blank: a cell beside no tile
BORDERS: Final = 256  # two bits a side: nothing, borgo, road, field
BRIDGES: Final = 2048

# A region's key is never used again. Borgos have the keys from 1 to 63, so a word holds a set.
BORGOS: Final = 64
REGIONS: Final = 256
PLACES: Final = 4 * GAPS
MOVES: Final = PLACES * (1 + AREAS)
STEPS_BACK: Final = 4  # two moves, of a tile and a figure each

# The nets: one for each type of held region, one for each type of loose one, and one for a seat.
LOOSE: Final = 4
SEAT_NET: Final = 8
NETS: Final = 9
REGION_FACTS: Final = 24  # all that the net of a loose region is told
FACTS: Final = 48
HIDDEN: Final = 32
CHANNELS: Final = 8
SCALED: Final = 4  # the first channels grow with a region's stake
UNIT: Final = 8.0  # the points that 1 stands for in a net

# The columns of a note, after its facts: what training needs to repeat one use of a net.
NOTE_NET, NOTE_SEAT, NOTE_SCALE, NOTE_BASE = range(FACTS, FACTS + 4)
NOTE: Final = FACTS + 4
# The columns of an outlook: each seat's chance to win, each seat's final score, and for the mover
# its lead and the merit by which moves are ranked.
SCORES: Final = SEATS
LEAD: Final = 2 * SEATS
MERIT: Final = LEAD + 1


def _record(**fields: Any) -> np.dtype[np.void]:
    """A field is a type, or a type and its shape."""
    return np.dtype(list(fields.items()), align=True)


REGION: Final = _record(
    channels=("f4", (SEATS + 1, CHANNELS)),  # what it adds to `sums`
    gaps=("i8", 3),
    tiles=("i8", 2),
    borgos="i8",  # that a field touches
    near="i8",  # the keys, modulo 64, of the regions that one tile could join to a held one
    stamp="i8",  # the last step that saved it
    worth="f4",  # in points, by rule of thumb
    crop="f4",  # what a borgo will bring a field
    cell="i2",  # of a villa
    empty="i1",  # the cells around a villa
    type="u1",
    towers="i1",
    special="?",
    crowd="i1",  # all its figures
    summed="u1",  # a bit for each row of `sums` that it is part of
    figures=("i1", SEATS),
)
GAP: Final = _record(met=("u1", PORTS), cell="i2", border="u1")  # `met` has a key for each port
TALLY: Final = _record(
    sums=("f4", (SEATS + 1, CHANNELS)),
    gaps=("i8", 3),
    held=("i8", 4),
    scores=("i2", SEATS),
    free=("i1", SEATS),
    tiles="i2",
    borgos="i2",  # how many keys are used up
    others="i2",
)
BOARD: Final = _record(
    tally=TALLY,
    regions=(REGION, REGIONS),
    gaps=(GAP, GAPS),
    grid=("u1", CELLS),
    stamp="i8",
    players="i8",
    farmers="?",
)

AREA: Final = _record(type="u1", towers="i1", special="?", borgos="u1")
FACE: Final = _record(areas=(AREA, AREAS), area_at=("u1", PORTS), count="i1", edges="u1")
BRIDGE: Final = _record(tiles=("i8", 2), a="u1", b="u1")  # two ports, and the tiles that join them
# That a seat draws one of some tiles: with later turns counting less, the same by the share of its
# moves that are then still to come, and the plain chance.
WAIT: Final = _record(chance="f4", early="f4", ever="f4")
NET: Final = _record(first=("f4", (FACTS, HIDDEN)), second=("f4", (HIDDEN, CHANNELS)))
BOOK: Final = _record(
    nets=(NET, NETS),
    faces=(FACE, 4 * KINDS),
    turns=("u1", (KINDS, BORDERS)),  # a bit for each turn that fits, without twins
    fillers=("i8", (BORDERS, 2)),
    closers=("i8", (2, BORDERS, 2)),  # of a borgo, of a road
    villas=("i8", 2),
    caps=("i8", 2),  # the tiles with a borgo that reaches one side
    first_bridge=("u2", 4 * BORDERS + 1),  # by `4 * border + type`
    bridges=(BRIDGE, BRIDGES),
    waits=(WAIT, (TILES + 1, MOST_DRAWS + 1, TILES + 1)),  # by tiles left, draws and tiles wanted
)

ODDS: Final = _record(
    pile=("i8", 2),
    left="i8",
    next="i8",  # the seat that draws first
    draws=("i8", SEATS),
    share="f8",  # of one tile in the pile
    time="f8",  # 0 at the end of the game
    villas="f8",
    caps="f8",
    fits=("u1", BORDERS),
)
STEP: Final = _record(tally=TALLY, regions="i8", gaps="i8", cells="i8")
JOURNAL: Final = _record(
    depth="i8",
    region_count="i8",
    gap_count="i8",
    cell_count="i8",
    steps=(STEP, STEPS_BACK),
    cells=("u2", (5 * STEPS_BACK, 2)),
    keys=("u1", REGIONS * STEPS_BACK),
    slots=("u1", AREAS * GAPS * STEPS_BACK),
    gaps=(GAP, AREAS * GAPS * STEPS_BACK),
    regions=(REGION, REGIONS * STEPS_BACK),
)
LINK: Final = _record(joiners=("i8", 2), fillers=("i8", 2), key="u1")
DESK: Final = _record(
    odds=ODDS,
    laid=("u1", (STEPS_BACK, AREAS)),  # by step, the key of each area of its tile
    slots=("u1", REGIONS),
    keys=("u1", REGIONS),
    answer=("f4", CHANNELS),
    everyone=("f4", CHANNELS),
    seat_facts=("f4", FACTS),
    links=(LINK, REGIONS),
    facts=("f4", (REGIONS, FACTS)),
    places=("i2", (2, PLACES, 2)),  # cell and face, for each of two moves
    best="i8",
    is_noting="?",
    note_count="i8",
    journal=JOURNAL,
    notes=("f4", (2 * REGIONS, NOTE)),
    moves=("i2", (MOVES, 4)),  # cell, face, area or -1, and the first area of the same region
    outlooks=("f8", (MOVES, MERIT + 1)),
)
