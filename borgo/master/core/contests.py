"""The facts about a held region that depend on rivals: majorities, mergers and blocks."""

from borgo.master.core.layout import (
    FIELD,
    REGION_FACTS,
    ROAD,
    STEPS,
    TILE,
    UNIT,
    WRAP,
    Array,
    Record,
)
from borgo.master.core.machine import count_among, lowest_bit, put, unpack
from borgo.master.core.prospects import harvest_of
from borgo.master.core.scoring import is_closed, most_figures
from lobby.contract.jit import inner

DEFENCE = 0.4  # what a tile that keeps two regions apart counts against one that joins them
_MAJORITY, _MERGERS, _DANGERS = REGION_FACTS, REGION_FACTS + 7, REGION_FACTS + 20


@inner
def list_links(board: Record, desk: Record, book: Record, key: int) -> int:
    """The regions that one tile could join to this one, with the tiles that would."""
    region, count = board.regions[key], 0
    region.near = 0
    for index in range(unpack(region.gaps, desk.slots)):
        gap = board.gaps[desk.slots[index]]
        entry = 4 * gap.border + region.type
        for number in range(book.first_bridge[entry], book.first_bridge[entry + 1]):
            bridge = book.bridges[number]
            a, b = gap.met[bridge.a], gap.met[bridge.b]
            if (a == key) == (b == key) or not count_among(bridge.tiles, desk.odds.pile):
                continue
            other = b if a == key else a
            at = 0
            while at < count and desk.links[at].key != other:
                at += 1
            link = desk.links[at]
            if at == count:
                count += 1
                link.key = other
                link.joiners[0] = link.joiners[1] = link.fillers[0] = link.fillers[1] = 0
                region.near |= 1 << (other & 63)
            for word in range(2):
                link.joiners[word] |= bridge.tiles[word]
                link.fillers[word] |= book.fillers[gap.border, word]
    return count


@inner
def describe_hold(
    board: Record, desk: Record, book: Record, key: int, seat: int, links: int
) -> None:
    """Completes a region's facts, for a seat with figures in it."""
    region, facts = board.regions[key], desk.facts[key]
    own, most = region.figures[seat], 0
    for other in range(board.players):
        if other != seat:
            most = max(most, region.figures[other])
    put(facts, _MAJORITY, (own - 1, region.crowd - own, own == most, own < most, own > most + 1))
    put(facts, _MAJORITY + 5, (own < most - 1, seat == desk.odds.next))
    _mergers(board, desk, book, region, seat, links, facts)
    if region.type == FIELD:
        _neighbours(board, region, seat, facts)
    elif region.type <= ROAD:
        _dangers(board, desk, book, region, seat, facts)
    else:
        put(facts, _DANGERS, (0, 0, 0, 0))


@inner
def _mergers(
    board: Record, desk: Record, book: Record, region: Record, seat: int, links: int, facts: Array
) -> None:
    """Four sorts: with a loose region, with its own, and with a rival's for better or worse."""
    odds, most = desk.odds, most_figures(region)
    for at in range(_MERGERS, _DANGERS):
        facts[at] = 0
    for index in range(links):
        link = desk.links[index]
        other = board.regions[link.key]
        joint = float(region.worth + other.worth)
        if region.borgos & other.borgos:
            joint -= harvest_of(board, region.borgos & other.borgos)
        joiners = count_among(link.joiners, odds.pile)
        parters = count_among(link.fillers, odds.pile) - joiners
        unopposed = joiners / (joiners + DEFENCE * parters)
        chance = book.waits[odds.left, odds.draws[seat], joiners].chance * unopposed
        if not other.crowd:
            gain = (joint - region.worth) / UNIT
            facts[_MERGERS] += chance / 2
            facts[_MERGERS + 1] += 2 * chance * gain
            facts[_MERGERS + 2] += 4 * joiners * odds.share * gain
            continue
        rival, theirs = seat, 0
        for each in range(board.players):
            if each != seat and region.figures[each] + other.figures[each] > theirs:
                rival, theirs = each, region.figures[each] + other.figures[each]
        if not theirs:
            facts[_MERGERS + 3] += chance
            facts[_MERGERS + 4] += chance * (region.worth + other.worth - joint) / UNIT
            continue
        ours, most_there = region.figures[seat] + other.figures[seat], most_figures(other)
        gain = joint * (ours >= theirs) - region.worth * (region.figures[seat] == most)
        gain -= other.worth * (other.figures[seat] == most_there)
        loss = joint * (theirs >= ours) - region.worth * (region.figures[rival] == most)
        loss -= other.worth * (other.figures[rival] == most_there)
        at = _MERGERS + 5
        if loss > gain + 0.01:  # not on a rounding error
            at += 4
            chance = book.waits[odds.left, odds.draws[rival], joiners].chance * unopposed
        facts[at] += chance * (1 - facts[at])
        facts[at + 1] += chance * gain / UNIT
        facts[at + 2] += chance * loss / UNIT
        facts[at + 3] += 2 * joiners * odds.share * (gain - loss) / UNIT


@inner
def _dangers(
    board: Record, desk: Record, book: Record, region: Record, seat: int, facts: Array
) -> None:
    """What one tile beside a gap could do: leave it dead, leave it hard to fill, or sneak up."""
    odds = desk.odds
    waits = book.waits[odds.left, odds.draws[seat]]
    blockers, squeeze, sneakers, flanks = 0, 0.0, 0.0, 0
    for index in range(unpack(region.gaps, desk.slots)):
        gap = board.gaps[desk.slots[index]]
        fits = odds.fits[gap.border]
        for side in range(4):
            slot = board.grid[(gap.cell + STEPS[side]) & WRAP]
            if not (fits and 0 < slot < TILE):
                continue
            flanks += 1
            for edge in range(1, 4):
                tiles = odds.fits[board.gaps[slot].border | edge << 2 * (side ^ 2)]
                still = odds.fits[gap.border | edge << 2 * side]
                blockers += tiles * (still == 0)
                squeeze = max(squeeze, tiles * (waits[fits].chance - waits[still].chance))
                sneakers += tiles * waits[still].chance * (edge == region.type + 1)
    blocked = min(1.0, blockers * odds.share)
    put(facts, _DANGERS, (blocked, 3 * squeeze * odds.share, sneakers * odds.share, flanks / 3))


@inner
def _neighbours(board: Record, field: Record, seat: int, facts: Array) -> None:
    """Whose the open borgos at a field are, and how many are as good as finished."""
    own, near, borgos = 0.0, 0, field.borgos
    while borgos:
        key = lowest_bit(borgos)
        borgos ^= 1 << key
        borgo = board.regions[key]
        if not is_closed(borgo):
            own += borgo.crop * (borgo.figures[seat] > 0)
            near += borgo.crop > 1.2
    put(facts, _DANGERS, (own / 3, near / 2, 0, 0))
