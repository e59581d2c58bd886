"""The evaluation. A small net rates each region, and one more turns their sums into scores.

After a step, only the regions that it touched are rated anew, with those that depend on them.
"""

from math import exp, log, sqrt

from numpy import float32

from borgo.master.core.contests import describe_hold, list_links
from borgo.master.core.journal import begin, touch
from borgo.master.core.layout import (
    BORGOS,
    CHANNELS,
    FACTS,
    FIELD,
    LEAD,
    LOOSE,
    MERIT,
    NOBODY,
    NOTE_NET,
    REGION_FACTS,
    SCALED,
    SCORES,
    SEAT_NET,
    SEATS,
    UNIT,
    Array,
    Record,
)
from borgo.master.core.machine import as_int, blend, forward, lowest_bit, put, unpack
from borgo.master.core.prospects import estimate, matters
from borgo.master.core.scoring import is_closed, most_figures, points_of
from lobby.contract.jit import inner

SPREAD = 1.4  # times the root of the tiles left: the lead that wins 73 in 100, before the net's say
POINT = 1e-7  # what a point counts against the chance to win: it only breaks ties


@inner
def touch_all(board: Record, journal: Record) -> None:
    """Begins a step after which everything is rated anew."""
    begin(board, journal)
    tally = board.tally
    for seat in range(SEATS + 1):
        for channel in range(CHANNELS):
            tally.sums[seat, channel] = 0
    for key in range(1, BORGOS + tally.others):
        if key <= tally.borgos or key >= BORGOS:
            region = board.regions[key]
            region.summed, region.worth, region.crop = 0, 0, 3
            if matters(region):
                touch(board, journal, key)


@inner
def rerate(board: Record, desk: Record, book: Record) -> None:
    """Brings the sums up to date with the last step."""
    journal, tally = desk.journal, board.tally
    first, crops = journal.steps[journal.depth - 1].regions, 0
    for index in range(first, journal.region_count):
        key = as_int(journal.keys[index])
        region, old = board.regions[key], journal.regions[index]
        if region.type != FIELD:
            estimate(board, desk, book, key)
            if key < BORGOS and (region.crop != old.crop or region.crowd != old.crowd):
                crops |= 1 << key
    if crops and board.farmers:
        for key in range(BORGOS, BORGOS + tally.others):
            if board.regions[key].borgos & crops and matters(board.regions[key]):
                touch(board, journal, key)

    fields = others = 0
    for index in range(first, journal.region_count):
        key = as_int(journal.keys[index])
        region, old = board.regions[key], journal.regions[index]
        if region.type == FIELD:
            if board.farmers:
                estimate(board, desk, book, key)
            is_same = region.worth == old.worth and region.borgos == old.borgos
            if not is_same or region.crowd != old.crowd or is_closed(region):
                fields |= 1 << key % 64
        elif region.worth != old.worth or region.crowd != old.crowd or is_closed(region):
            others |= 1 << key % 64
    for index in range(unpack(tally.held, desk.keys)):
        key = as_int(desk.keys[index])
        region = board.regions[key]
        changed = fields if region.type == FIELD else others
        if region.near & changed and region.stamp != board.stamp:
            touch(board, journal, key)
            estimate(board, desk, book, key)

    for index in range(first, journal.region_count):
        key = as_int(journal.keys[index])
        region = board.regions[key]
        _withdraw(tally, region)
        if matters(region) and (board.farmers or region.type != FIELD):
            _rate(board, desk, book, key)


@inner
def _withdraw(tally: Record, region: Record) -> None:
    while region.summed:
        seat = lowest_bit(region.summed)
        region.summed ^= 1 << seat
        blend(tally.sums[seat], tally.sums[seat], 1, region.channels[seat], -1)


@inner
def _rate(board: Record, desk: Record, book: Record, key: int) -> None:
    region, facts = board.regions[key], desk.facts[key]
    if not region.crowd:
        net = book.nets[LOOSE + region.type]
        forward(facts, REGION_FACTS, net.first, net.second, desk.answer)
        _add(board.tally, desk, region, facts, LOOSE + region.type, as_int(NOBODY), 0.0)
        return
    net, most = book.nets[region.type], most_figures(region)
    links = list_links(board, desk, book, key)
    for seat in range(board.players):
        if region.figures[seat]:
            describe_hold(board, desk, book, key, seat, links)
            forward(facts, FACTS, net.first, net.second, desk.answer)
            base = region.worth / UNIT * (region.figures[seat] == most)
            _add(board.tally, desk, region, facts, as_int(region.type), seat, base)


@inner
def _add(
    tally: Record, desk: Record, region: Record, facts: Array, net: int, seat: int, base: float
) -> None:
    channels = region.channels[seat]
    blend(channels, desk.answer, 1, desk.answer, 0)
    for channel in range(SCALED):
        channels[channel] *= region.worth / float32(UNIT)
    channels[0] += float32(base)
    blend(tally.sums[seat], tally.sums[seat], 1, channels, 1)
    region.summed |= 1 << seat
    if desk.is_noting:
        _note(desk, facts, net, seat, region.worth / UNIT, base)


@inner
def _note(desk: Record, facts: Array, net: int, seat: int, scale: float, base: float) -> None:
    note = desk.notes[desk.note_count]
    desk.note_count += 1
    for index in range(FACTS):
        note[index] = facts[index]
    put(note, NOTE_NET, (net, seat, scale, base))


@inner
def foresee(board: Record, desk: Record, book: Record, mover: int, outlook: Array) -> None:
    """Each seat's final score and chance to win, from sums that are up to date."""
    tally, odds, facts, players = board.tally, desk.odds, desk.seat_facts, board.players
    net, each = book.nets[SEAT_NET], 1 / (players - 1)
    spread, doubt = SPREAD * sqrt(odds.left), 0.0
    figures = without = with_one = 0
    for seat in range(players):
        figures += tally.free[seat]
        without += tally.free[seat] == 0
        with_one += tally.free[seat] == 1
    everyone = desk.everyone
    blend(everyone, tally.sums[0], 1, tally.sums[1], 1)
    for seat in range(2, players):
        blend(everyone, everyone, 1, tally.sums[seat], 1)
    for seat in range(players):
        own = tally.sums[seat]
        blend(facts, own, 1, own, 0)
        blend(facts[CHANNELS:], everyone, each, own, -each)
        blend(facts[2 * CHANNELS :], tally.sums[NOBODY], 1, own, 0)
        free, draws = tally.free[seat], odds.draws[seat]
        order = seat - odds.next + players * (seat < odds.next)
        hand = draws * free / (free + 0.7 + 0.1 * draws)
        rivals = (figures - free) * each
        idle, short = (without - (free == 0)) * each, (with_one - (free == 1)) * each
        put(facts, 24, (1, odds.left / 40, 2 / (2 + odds.left), draws / 20, 1 / (1 + draws)))
        put(facts, 29, (draws == 0, order == 0, order * each, draws * players > odds.left))
        put(facts, 33, (free / 3, free == 0, free == 1, free == 2, hand / UNIT))
        put(facts, 38, (min(free, draws) / 3, rivals / 3, idle, short, tally.free[odds.next] == 0))
        put(facts, 43, (players == 2, 2 - 4 / players, board.farmers, odds.villas / 2, odds.caps))
        forward(facts, FACTS, net.first, net.second, desk.answer)
        gain = own[0] + own[SCALED] + desk.answer[0]
        outlook[SCORES + seat] = tally.scores[seat] + UNIT * gain
        doubt += desk.answer[1]
        if desk.is_noting:
            _note(desk, facts, as_int(SEAT_NET), seat, spread, tally.scores[seat] / UNIT)

    _compare(players, mover, spread * exp(doubt / players), outlook)


@inner
def _compare(players: int, mover: int, spread: float, outlook: Array) -> None:
    """Turns the scores into chances by a softmax. With more rivals, the lead is a smooth one."""
    top = -1e9
    for seat in range(players):
        if seat != mover:
            top = max(top, outlook[SCORES + seat])
    rivals = 0.0
    for seat in range(players):
        if seat != mover:
            behind = outlook[SCORES + seat] - top
            outlook[seat] = exp(behind / spread) if behind else 1.0
            rivals += outlook[seat]
    lead = outlook[SCORES + mover] - top
    outlook[mover] = exp(min(lead / spread, 50.0))
    total = rivals + outlook[mover]
    for seat in range(players):
        outlook[seat] /= total
    outlook[LEAD] = lead - spread * log(rivals) if players > 2 else lead
    outlook[MERIT] = outlook[mover] + POINT * outlook[LEAD]


@inner
def conclude(board: Record, desk: Record, mover: int, outlook: Array) -> None:
    """As `foresee`, for a game that ends here."""
    tally, players = board.tally, board.players
    for seat in range(players):
        outlook[SCORES + seat] = tally.scores[seat]
    for index in range(unpack(tally.held, desk.keys)):
        region = board.regions[desk.keys[index]]
        points, most = points_of(board, region), most_figures(region)
        for seat in range(players):
            outlook[SCORES + seat] += points * (region.figures[seat] == most)
    rival = 0.0
    for seat in range(players):
        if seat != mover:
            rival = max(rival, outlook[SCORES + seat])
    top, winners = max(rival, outlook[SCORES + mover]), 0
    for seat in range(players):
        winners += outlook[SCORES + seat] == top
    for seat in range(players):
        outlook[seat] = (outlook[SCORES + seat] == top) / winners
    outlook[LEAD] = outlook[SCORES + mover] - rival
    outlook[MERIT] = outlook[mover] + POINT * outlook[LEAD]
