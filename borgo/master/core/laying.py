"""A move's two steps: the tile, and then the figure."""

from borgo.master.core.journal import begin, set_cell, touch, touch_gap
from borgo.master.core.layout import (
    AREAS,
    BORGO,
    BORGOS,
    FIELD,
    PORTS,
    RING,
    ROAD,
    ROW,
    SEATS,
    STEPS,
    TILE,
    VILLA,
    WRAP,
    Array,
    Record,
)
from borgo.master.core.machine import as_int, copy, lowest_bit, unpack
from borgo.master.core.scoring import is_closed, most_figures, points_of
from lobby.contract.jit import inner


@inner
def list_places(board: Record, desk: Record, book: Record, kind: int, places: Array) -> int:
    count = 0
    for index in range(unpack(board.tally.gaps, desk.slots)):
        gap = board.gaps[desk.slots[index]]
        turns = book.turns[kind, gap.border]
        for rot in range(4):
            places[count, 0] = gap.cell
            places[count, 1] = 4 * kind + rot
            count += turns >> rot & 1
    return count


@inner
def lay(board: Record, desk: Record, face: Record, cell: int, seat: int) -> int:
    """Lays a tile and scores what it finishes. Gives a bit for each area open to the seat."""
    journal, tally = desk.journal, board.tally
    keys = desk.laid[journal.depth]
    begin(board, journal)
    slot = as_int(board.grid[cell])
    _join(board, desk, face, slot, keys)
    spots = 0
    for index in range(face.count):
        area = face.areas[index]
        region = touch(board, journal, as_int(keys[index]))
        region.type = area.type
        region.tiles[tally.tiles >> 6] |= 1 << (tally.tiles & 63)
        region.towers += area.towers
        region.special |= area.special
        region.gaps[slot >> 6] &= ~(1 << (slot & 63))
        for other in range(2):  # a tile's borgos are its first areas
            region.borgos |= (area.borgos >> other & 1) << (keys[other] & 63)
        if area.type == VILLA:
            region.cell = cell
            for step in RING:
                region.empty += board.grid[(cell + step) & WRAP] != TILE
        if tally.free[seat] and not region.crowd and (board.farmers or area.type != FIELD):
            spots |= 1 << index
    tally.tiles += 1
    tally.gaps[slot >> 6] &= ~(1 << (slot & 63))
    set_cell(board, journal, cell, as_int(TILE))
    for side in range(4):
        _open_side(board, desk, face, (cell + STEPS[side]) & WRAP, side, keys)

    for index in range(unpack(tally.held, desk.keys)):
        key = as_int(desk.keys[index])
        region = board.regions[key]
        if region.type == VILLA:
            # Two cells away, a tile still changes what fits beside the villa.
            y, x = divmod((cell - region.cell + 2 * ROW + 2) & WRAP, ROW)
            if x < 5 and y < 5:
                touch(board, journal, key).empty -= 0 < x < 4 and 0 < y < 4
        if region.stamp == board.stamp and region.type != FIELD and is_closed(region):
            _send_home(board, key)
    return spots


@inner
def set_figure(board: Record, desk: Record, area: int, seat: int) -> None:
    """On the tile of the step before."""
    journal, tally = desk.journal, board.tally
    key = as_int(desk.laid[journal.depth - 1, area])
    begin(board, journal)
    region = board.regions[key]
    if region.type != FIELD and is_closed(region):
        tally.scores[seat] += points_of(board, region)
    else:
        touch(board, journal, key).figures[seat] += 1
        region.crowd += 1
        tally.free[seat] -= 1
        tally.held[key >> 6] |= 1 << (key & 63)


@inner
def _join(board: Record, desk: Record, face: Record, slot: int, keys: Array) -> None:
    """Finds each area's region, uniting those that it meets, or else a new one."""
    gap, tally = board.gaps[slot], board.tally
    for index in range(AREAS):
        keys[index] = 0
    for port in range(PORTS):
        if not gap.met[port]:
            continue
        met, own = as_int(gap.met[port]), as_int(keys[face.area_at[port]])
        if not own:
            keys[face.area_at[port]] = met
        elif own != met:
            kept, gone = min(own, met), max(own, met)
            _unite(board, desk, kept, gone)
            for index in range(AREAS):
                if keys[index] == gone:
                    keys[index] = kept
    for index in range(face.count):
        if keys[index]:
            continue
        if face.areas[index].type == BORGO:
            tally.borgos += 1
            keys[index] = tally.borgos
        else:
            keys[index] = BORGOS + tally.others
            tally.others += 1


@inner
def _unite(board: Record, desk: Record, kept: int, gone: int) -> None:
    journal, tally = desk.journal, board.tally
    region, other = touch(board, journal, kept), touch(board, journal, gone)
    for index in range(unpack(other.gaps, desk.slots)):
        gap = touch_gap(board, journal, as_int(desk.slots[index]))
        for port in range(PORTS):
            gap.met[port] = kept if gap.met[port] == gone else gap.met[port]
    for word in range(3):
        region.gaps[word] |= other.gaps[word]
        other.gaps[word] = 0
    region.tiles[0] |= other.tiles[0]
    region.tiles[1] |= other.tiles[1]
    region.towers += other.towers
    region.special |= other.special
    region.borgos |= other.borgos
    other.borgos = 0
    if other.crowd:
        for seat in range(SEATS):
            region.figures[seat] += other.figures[seat]
        region.crowd += other.crowd
        other.crowd = 0
        tally.held[kept >> 6] |= 1 << (kept & 63)
        tally.held[gone >> 6] &= ~(1 << (gone & 63))
    if gone < BORGOS:
        for key in range(BORGOS, BORGOS + tally.others):
            if board.regions[key].borgos >> gone & 1:
                field = touch(board, journal, key)
                field.borgos = field.borgos & ~(1 << gone) | 1 << kept


@inner
def _open_side(
    board: Record, desk: Record, face: Record, cell: int, side: int, keys: Array
) -> None:
    """Tells the cell on that side of the new tile what it now touches."""
    journal, tally = desk.journal, board.tally
    slot = as_int(board.grid[cell])
    if slot == TILE:
        return
    if slot:
        gap = touch_gap(board, journal, slot)
        for port in range(PORTS):
            if gap.met[port]:
                touch(board, journal, as_int(gap.met[port]))
    else:
        word, unused = 0, ~(tally.gaps[0] | 1)
        while not unused:
            word += 1
            unused = ~tally.gaps[word]
        slot = 64 * word + lowest_bit(unused)
        tally.gaps[word] |= 1 << (slot & 63)
        set_cell(board, journal, cell, slot)
        gap = touch_gap(board, journal, slot)
        copy(gap, board.gaps[0])
        gap.cell = cell
    back = side ^ 2
    gap.border |= (face.edges >> 2 * side & 3) << 2 * back
    for offset in range(3):
        area = face.area_at[3 * side + offset]
        if area < AREAS:
            gap.met[3 * back + 2 - offset] = keys[area]
            board.regions[keys[area]].gaps[slot >> 6] |= 1 << (slot & 63)

    # A held borgo or road is also rated by what can be laid beside its gaps.
    for step in STEPS:
        beside = board.grid[(cell + step) & WRAP]
        if 0 < beside < TILE:
            for port in range(1, PORTS, 3):
                key = as_int(board.gaps[beside].met[port])
                if board.regions[key].crowd and board.regions[key].type <= ROAD:
                    touch(board, journal, key)


@inner
def _send_home(board: Record, key: int) -> None:
    region, tally = board.regions[key], board.tally
    points, most = points_of(board, region), most_figures(region)
    for seat in range(board.players):
        if region.figures[seat] == most:
            tally.scores[seat] += points
        tally.free[seat] += region.figures[seat]
        region.figures[seat] = 0
    region.crowd = 0
    tally.held[key >> 6] &= ~(1 << (key & 63))
