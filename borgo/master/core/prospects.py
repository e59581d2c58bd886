"""The facts about a region that are the same for every seat, and its worth by rule of thumb.

The rules of thumb are the strong computer's, rounded. The nets learn what they miss, so a change
to any fact or constant here needs new weights.
"""

from math import sqrt

from borgo.master.core.layout import (
    BORDERS,
    BORGO,
    FIELD,
    MOST_DRAWS,
    RING,
    TILE,
    TILES,
    UNIT,
    VILLA,
    WRAP,
    Array,
    Record,
)
from borgo.master.core.machine import count_among, count_bits, lowest_bit, put, unpack
from borgo.master.core.scoring import is_closed, most_figures, rates_of, size_of
from lobby.contract.jit import inner

HORIZON = 44  # with this many tiles left, long-term hopes count half
DETOUR = (0.36, 0.68)  # the chance to close a borgo's or road's gap by way of a further tile
GROWTH = (0.9, 0.68)  # the tiles that a gap adds to each
GROWTH_LIMIT = 0.2  # how much less each further gap adds
GAP_MOVES, GAP_DOUBT, GAP_DELAY = 1.85, 0.16, 3.5  # what each further gap costs
VILLA_FILLS, VILLA_DELAY = 0.76, 7.5
HELD_CROP, LOOSE_CROP = 2.4, 1.9  # what an open borgo that is sure to be finished brings a field
FIELD_ROOM = 3.1  # with this many gaps a field is half open


@inner
def count_pile(board: Record, odds: Record, book: Record, low: int, high: int, seat: int) -> None:
    """For positions in which this seat draws next, from this pile."""
    odds.pile[0], odds.pile[1], odds.next = low, high, seat
    left = odds.left = count_bits(low) + count_bits(high)
    for order in range(board.players):
        draws = (left - order + board.players - 1) // board.players
        odds.draws[(seat + order) % board.players] = draws
    odds.share = 1 / max(left, 1)
    odds.time = left / (left + HORIZON)
    odds.villas = count_among(book.villas, odds.pile) / board.players
    odds.caps = count_among(book.caps, odds.pile) * odds.share
    for border in range(BORDERS):
        odds.fits[border] = count_among(book.fillers[border], odds.pile)


@inner
def harvest_of(board: Record, borgos: int) -> float:
    harvest = 0.0
    while borgos:
        key = lowest_bit(borgos)
        borgos ^= 1 << key
        harvest += board.regions[key].crop
    return harvest


@inner
def matters(region: Record) -> bool:
    """Whether a seat holds it, or could come to gain by it."""
    if region.crowd:
        return True
    is_barren = region.type == FIELD and not region.borgos
    return not (region.type == VILLA or is_barren or is_closed(region))


@inner
def estimate(board: Record, desk: Record, book: Record, key: int) -> None:
    """Sets a region's worth, crop and first facts. Fields come after the borgos that they touch."""
    region, odds, facts = board.regions[key], desk.odds, desk.facts[key]
    if not matters(region):
        region.worth, region.crop = 0, 3
        return
    draws, is_next = odds.draws[odds.next], True
    if region.crowd:
        draws, most = 0, most_figures(region)
        for seat in range(board.players):
            draws += odds.draws[seat] * (region.figures[seat] == most)
        draws, is_next = min(draws, MOST_DRAWS), region.figures[odds.next] == most
    rivals = 1 - 2 / board.players
    put(facts, 0, (1, odds.left / 40, 2 / (2 + odds.left), 1 / (1 + draws), 2 * rivals, is_next))
    waits = book.waits[odds.left, draws]
    if region.type == FIELD:
        _field(board, desk, book, region, waits, facts)
    elif region.type == VILLA:
        _villa(board, odds, region, draws, waits, facts)
    else:
        _borgo_or_road(board, desk, book, region, draws, waits, facts)


@inner
def _borgo_or_road(
    board: Record,
    desk: Record,
    book: Record,
    region: Record,
    draws: int,
    waits: Array,
    facts: Array,
) -> None:
    odds = desk.odds
    detour = DETOUR[region.type] * odds.time
    finishes = soon = closable = fillable = 1.0
    ways, fewest, fewest_closers, walls, low, high = 0.0, TILES, TILES, 0, 0, 0
    gaps = unpack(region.gaps, desk.slots)
    for index in range(gaps):
        border = board.gaps[desk.slots[index]].border
        closers = count_among(book.closers[region.type, border], odds.pile)
        fit, close = waits[odds.fits[border]], waits[closers]
        # A tile that fits but does not close the gap moves it on, to be closed later.
        finishes *= close.chance + (1 - close.chance) * fit.chance * detour
        soon *= close.early + (1 - close.early) * fit.early * detour
        closable *= close.ever
        fillable *= fit.ever
        ways += fit.chance
        fewest, fewest_closers = min(fewest, odds.fits[border]), min(fewest_closers, closers)
        walls += count_bits((border | border >> 1) & 0x55)
        low |= book.fillers[border, 0]
        high |= book.fillers[border, 1]
    if gaps > 1:
        finishes *= draws / ((draws + GAP_MOVES * (gaps - 1)) * (1 + GAP_DOUBT * (gaps - 1)))
        soon *= draws / (draws + GAP_DELAY * (gaps - 1))
    size = size_of(region) + region.towers
    now, done = rates_of(region)
    growth = GROWTH[region.type] * ways / (1 + GROWTH_LIMIT * ways)
    region.worth = (size + growth) * (now + finishes * (done - now))
    if region.type == BORGO:
        region.crop = finishes * (HELD_CROP if region.crowd else LOOSE_CROP)
    reach = (count_bits(low & odds.pile[0]) + count_bits(high & odds.pile[1])) * odds.share
    at_once = fewest_closers * odds.share * (gaps == 1)
    put(facts, 6, (region.worth / UNIT, size / UNIT, 2 / (1 + size), region.special, board.farmers))
    put(facts, 11, (gaps == 1, gaps / 3, ways / 2, walls / gaps - 1, reach, 2 * at_once))
    put(facts, 17, (finishes, soon, closable, fillable, fewest == 0))
    put(facts, 22, (2 / (2 + fewest), 2 / (2 + fewest_closers)))


@inner
def _villa(
    board: Record, odds: Record, villa: Record, draws: int, waits: Array, facts: Array
) -> None:
    finishes = fillable = soon = 1.0
    filled, shares, dead, remote, fewest = 0.0, 0.0, 0, 0, TILES
    for step in RING:
        slot = board.grid[(villa.cell + step) & WRAP]
        if slot != TILE:
            fits = odds.fits[board.gaps[slot].border]
            wait = waits[fits]
            filled += wait.chance
            finishes *= wait.chance
            fillable *= wait.ever
            soon *= wait.early
            shares += fits * odds.share * (slot > 0)
            dead += fits == 0
            remote += slot == 0
            fewest = min(fewest, fits)
    empty = villa.empty
    villa.worth = 9 - empty + filled * VILLA_FILLS * draws / (draws + empty)
    home = finishes * draws / (draws + VILLA_DELAY * empty)
    put(facts, 6, (villa.worth / UNIT, empty / 4, empty == 1, empty == 2, filled / 4, shares / 2))
    put(facts, 12, (finishes, fillable, soon, 2 * home, dead > 0, dead / 2, remote / 2))
    put(facts, 19, (2 / (2 + fewest), shares * (empty == 1), 0, 0, 0))


@inner
def _field(
    board: Record, desk: Record, book: Record, field: Record, waits: Array, facts: Array
) -> None:
    odds = desk.odds
    ripe, hopeful, held, loose, borgos = 0, 0, 0.0, 0.0, field.borgos
    while borgos:
        key = lowest_bit(borgos)
        borgos ^= 1 << key
        borgo = board.regions[key]
        if is_closed(borgo):
            ripe += 1
        else:
            hopeful += borgo.crop > 0
            held += borgo.crop * (borgo.crowd > 0)
            loose += borgo.crop * (borgo.crowd == 0)
    ways, broad, corners, capped, low, high = 0.0, 0.0, 0.0, 0.0, 0, 0
    for index in range(unpack(field.gaps, desk.slots)):
        border = board.gaps[desk.slots[index]].border
        chance = waits[odds.fits[border]].chance
        ways += chance
        broad += chance * (border & border >> 1 & 0x55 != 0)  # it meets a whole edge of field
        capped += chance * (border & ~border >> 1 & 0x55 != 0)  # it meets a borgo
        corners += chance * (count_bits((border | border >> 1) & 0x55) > 1)
        low |= book.fillers[border, 0]
        high |= book.fillers[border, 1]
    field.worth = 3 * ripe + held + loose
    room = ways / (ways + FIELD_ROOM)
    reach = (count_bits(low & odds.pile[0]) + count_bits(high & odds.pile[1])) * odds.share
    put(facts, 6, (field.worth / UNIT, 3 / (3 + field.worth), ripe / 3, hopeful / 3))
    put(facts, 10, (held / 3, loose / 3, sqrt(size_of(field)) / 3, reach, ways == 0))
    put(facts, 15, (2 * room, ways / 6, broad / 4, corners / 3, capped / 2))
    put(facts, 20, (4 * room * odds.time, room * odds.time * field.worth / 3, odds.caps, 0))
