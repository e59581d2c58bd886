"""What the nets are told about a position: for each seat a list of facts, each with an amount.

A fact is a row of the weights. A number whose every value matters has a row for each value.
"""

from typing import Final

import numpy as np

from lobby.contract.jit import inner
from orbit.master.core.layout import (
    ANDROIDS,
    BROKERS,
    DOCKMASTERS,
    DONE,
    FREIGHTER,
    KINDS,
    LASERS,
    LEVY,
    MISSION,
    MISSIONS,
    PERSON,
    SUPPLY,
    VP,
    Record,
    wide,
)
from orbit.master.core.rules import (
    DOCKMASTER_BAY,
    DOCKMASTER_COINS,
    GOAL_VP,
    at_goal,
    lacking,
    price,
    takes_on_stopping,
)

COINS_PER_VP: Final = 3.5  # only for a first guess, which the nets correct
HORIZON: Final = 30  # the cards to come whose make-up the nets know

# The first row of each group of facts. A change here needs new weights.
_BIAS: Final = wide(0)
_SEAT_COUNT: Final = wide(1)
_NEED_MISSION: Final = wide(6)
_PILE_SIZE: Final = wide(7)  # while it holds a mission
_TO_COME: Final = wide(10)  # by group of cards
_OWN_VP: Final = wide(30)
_OWN_COINS: Final = wide(47)
_OWN_LASERS: Final = wide(64)
_CREW: Final = wide(73)  # by column
_PURSE: Final = wide(89)
_VOLUNTEERS: Final = wide(90)  # by role: one, or more
_WAIT: Final = wide(98)  # turns until its own
_BEHIND: Final = wide(103)  # seats that follow it in a round
_ROUND: Final = wide(108)  # whether it is the last, and whether the seat's turn is past
_GOAL: Final = wide(112)  # reached, lacks a mission, ahead in the last round
_REACH: Final = wide(115)  # vp with a ready mission and a purchase
_RIVAL_VP: Final = wide(123)
_LEAD: Final = wide(140)
_RIVAL: Final = wide(153)  # the strongest: its worth, coins, lasers and turn
_LACKS: Final = wide(157)  # by unseen, open or contested; size; persons lacking
_DRAW: Final = wide(175)  # the facts below, first for the active seat and then for a follower

_STAKE: Final = 0  # what a jam would lose
_ENDS: Final = 6  # whether stopping, and whether a jam, ends the game
_NEXT: Final = 8  # what the next card may be
_DOCKED: Final = 16
_BAY_SIZE: Final = 22
_INCOME: Final = 29  # dockmasters, by the size of the bay
_TAKES: Final = 35
_FREIGHT: Final = 39  # the best freighter's coins
_OFFER: Final = 46  # the best vp that it can pay for
_CHOICE: Final = 50  # the persons that it can pay for, and the second freighter
_DRAW_FACTS: Final = 52

# Groups of cards beyond the persons, which go by their column. Freighters go by corporation.
_FLEETS: Final = 14
_LEVIES: Final = 19
# Places in `mind.shares`, about the next card.
JAMS, _REPELLED, _HIRED, _DECISIVE, _ENABLING, _RICHER, _LEVIED, _NEW_CORPORATION = range(8)


@inner
def _put(mind: Record, which: int, row: int, amount: float) -> None:
    length = mind.lengths[which]
    mind.rows[which, length], mind.amounts[which, length] = row, amount
    mind.lengths[which] = length + (amount != 0)


@inner
def list_supply(mind: Record, state: Record) -> None:
    """The facts that a search treats as fixed. On average, drawing a card changes none of them."""
    cards, size = mind.cards, state.pile_size
    later = 1 + state.bay_size
    for card in range(KINDS):
        later += state.discard[card]
    from_pile = 1 / max(HORIZON, size)
    from_discard = (1 - size * from_pile) / later
    mind.lengths[SUPPLY] = 0
    for group in range(_LEVIES + 1):
        share, usual = 0.0, 0.0
        for card in range(KINDS):
            kind = cards.type[card]
            own = cards.column[card] if kind == PERSON else _FLEETS + cards.corporation[card]
            if kind != MISSION and group == (_LEVIES if kind == LEVY else own):
                share += state.pile[card] * from_pile + state.discard[card] * from_discard
                usual += cards.copies[card] / 120
        _put(mind, SUPPLY, _TO_COME + group, (share - usual) * 1.5 / np.sqrt(usual))
    _put(mind, SUPPLY, _BIAS, 1.0)
    _put(mind, SUPPLY, _SEAT_COUNT + state.seats - 1, 1.0)
    _put(mind, SUPPLY, _NEED_MISSION, 1.0 * state.need_mission)


@inner
def _list_missions(mind: Record, state: Record, seat: int) -> int:
    """Returns the vp that the seat's best ready mission would add."""
    cards, ready = mind.cards, 0
    for mission in range(MISSIONS):
        lacks, size = mind.lacks[seat, mission], cards.size[mission]
        if lacks >= size:
            continue
        status = state.open >> mission & 1
        if status:
            for rival in range(state.seats):
                if rival != seat and mind.lacks[rival, mission] <= lacks:
                    status = 2
            if lacks == 0:
                ready = max(ready, cards.vp[cards.mission_card[mission]] - size)
        _put(mind, seat, _LACKS + 6 * status + 3 * (size - 2) + lacks, 1.0 if status else 0.5)
    return ready


@inner
def _list_rivals(mind: Record, state: Record, seat: int) -> None:
    strongest, most_vp, is_ahead = -1, 0, True
    vp, coins = state.crew[seat, VP], state.coins[seat]
    for rival in range(state.seats):
        if rival != seat:
            theirs = state.crew[rival, VP]
            most_vp = max(most_vp, theirs)
            is_ahead &= vp > theirs or (vp == theirs and coins > state.coins[rival])
            if strongest < 0 or mind.worths[rival] > mind.worths[strongest]:
                strongest = rival
    wait = seat - state.active + (state.seats if seat < state.active else 0)
    _put(mind, seat, _WAIT + wait, 1.0)
    _put(mind, seat, _BEHIND + state.seats - 1 - seat, 1.0)
    _put(mind, seat, _ROUND + 2 * state.last_round + (seat < state.active), 1.0)
    _put(mind, seat, _GOAL + 2, 1.0 * (is_ahead and state.last_round > 0))
    _put(mind, seat, _RIVAL_VP + min(most_vp, 16), 1.0)
    _put(mind, seat, _LEAD + 6 + max(-6, min(vp - most_vp, 6)), 1.0)
    _put(mind, seat, _RIVAL, min(mind.worths[strongest], 24.0) / 4 - 2)
    _put(mind, seat, _RIVAL + 1, min(state.coins[strongest], 24) / 6)
    _put(mind, seat, _RIVAL + 2, state.crew[strongest, LASERS] / 4)
    _put(mind, seat, _RIVAL + 3, 1.0 * (strongest < state.active))


@inner
def list_seats(mind: Record, state: Record) -> None:
    """What each seat holds, and where it stands."""
    for seat in range(state.seats):
        mind.worths[seat] = state.crew[seat, VP] + min(state.coins[seat], 20) / COINS_PER_VP
        for mission in range(MISSIONS):
            is_left = (state.open | state.unseen) >> mission & 1
            mind.lacks[seat, mission] = lacking(mind.cards, state, seat, mission) if is_left else 3
    for seat in range(state.seats):
        vp, coins = state.crew[seat, VP], state.coins[seat]
        mind.lengths[seat] = 0
        _put(mind, seat, _OWN_VP + min(vp, 16), 1.0)
        _put(mind, seat, _OWN_COINS + min(coins, 16), 1.0)
        _put(mind, seat, _OWN_LASERS + min(state.crew[seat, LASERS], 8), 1.0)
        _put(mind, seat, _PURSE, min(coins, 24) / 4 - 1)
        _put(mind, seat, _CREW + VP, min(vp, 24) / 4 - 1.5)
        for column in range(VP):
            count = state.crew[seat, column]
            if count:
                _put(mind, seat, _CREW + column, count * (0.4 if column == LASERS else 0.8))
                if column <= ANDROIDS:
                    _put(mind, seat, _VOLUNTEERS + 2 * column + (count > 1), 0.5)
        _put(mind, seat, _GOAL, 1.0 * at_goal(state, seat))
        _put(mind, seat, _GOAL + 1, 1.0 * (state.need_mission > state.crew[seat, DONE]))
        for step in range(3 if state.unseen else 0):
            _put(mind, seat, _PILE_SIZE + step, max(0.0, 1 - state.pile_size / (20 + 45 * step)))
        ready = _list_missions(mind, state, seat)
        bought = min(3, max(0, (coins + state.crew[seat, BROKERS] - 1) // 2))
        reach = vp + ready + bought - GOAL_VP + 4
        _put(mind, seat, _REACH + max(0, min(reach, 7)), 1.0 * (reach >= 0))
        if state.seats > 1:
            _list_rivals(mind, state, seat)


@inner
def _read_bay(cards: Record, state: Record, seat: int) -> tuple[int, int, int]:
    """The coins of the seat's two best freighters, and what it could spend on a person."""
    best = second = 0
    for place in range(state.bay_size):
        coins = -price(cards, state, seat, wide(state.bay[place]))
        best, second = max(best, coins), max(second, min(best, coins))
    purse = state.coins[seat] - (seat != state.active)
    if state.bay_size + 1 >= DOCKMASTER_BAY:
        purse += DOCKMASTER_COINS * state.crew[seat, DOCKMASTERS]
    if seat == state.active and takes_on_stopping(state) > 1:
        purse += best
    return best, second, purse


@inner
def count_next_card(mind: Record, state: Record) -> None:
    """Fills `mind.shares` with what the next card may do for the active seat."""
    cards, seat = mind.cards, wide(state.active)
    freight, _second, purse = _read_bay(cards, state, seat)
    needed, wanted = GOAL_VP, 0
    for rival in range(state.seats):
        if rival != seat:
            needed = max(needed, state.crew[rival, VP] + (state.coins[rival] > 0))
    for mission in range(MISSIONS):
        if state.open >> mission & 1 and mind.lacks[seat, mission] == 1:
            wanted |= 1 << ANDROIDS
            for role in range(ANDROIDS):
                wanted |= (cards.needs[mission, role] > state.crew[seat, role]) << role
    for place in range(_NEW_CORPORATION + 1):
        mind.shares[place] = 0
    for card in range(KINDS):
        if not state.pile[card]:
            continue
        share, cost = state.pile[card] / state.pile_size, price(cards, state, seat, card)
        if cards.type[card] == FREIGHTER:
            if not state.docked >> cards.corporation[card] & 1:
                mind.shares[_NEW_CORPORATION] += share
                mind.shares[_RICHER] += share * max(0, -cost - freight)
            elif cards.defence[card] > state.crew[seat, LASERS]:
                mind.shares[JAMS] += share
            else:
                mind.shares[_REPELLED] += share
        elif cards.type[card] == LEVY:
            mind.shares[_LEVIED] += share
        elif cards.type[card] == PERSON and cost <= purse:
            mind.shares[_HIRED] += share
            mind.shares[_DECISIVE] += share * (state.crew[seat, VP] + cards.vp[card] >= needed)
            mind.shares[_ENABLING] += share * (wanted >> cards.column[card] & 1)


@inner
def _log_odds(chance: float) -> float:
    return float(np.log((chance + 0.01) / (1.01 - chance)))


@inner
def list_draw(mind: Record, state: Record, stop: Record, jam: Record) -> None:
    """Adds the facts of a bay, given the values of stopping now and of a jam."""
    cards, active, risk = mind.cards, state.active, mind.shares[JAMS]
    is_last = state.active == state.seats - 1
    for seat in range(state.seats):
        first = _DRAW + (0 if seat == active else _DRAW_FACTS)
        stake = max(-6.0, min(stop.leads[seat] - jam.leads[seat], 6.0))
        _put(mind, seat, first + _STAKE, stake)
        _put(mind, seat, first + _STAKE + 1, 3 * stake * risk)
        if state.seats > 1:
            odds = _log_odds(stop.chances[seat])
            _put(mind, seat, first + _STAKE + 2, odds / 2)
            _put(mind, seat, first + _STAKE + 3, odds - _log_odds(jam.chances[seat]))
            _put(mind, seat, first + _STAKE + 4, 1.0 * (stop.chances[seat] == 0))
            _put(mind, seat, first + _STAKE + 5, min(stop.leads[active] - jam.leads[active], 6.0))
            _put(mind, seat, first + _ENDS + 1, 1.0 * (is_last and state.last_round > 0))
        for place in range(_NEW_CORPORATION + 1):
            _put(mind, seat, first + _NEXT + place, 4 * mind.shares[place])
        best, second, purse = _read_bay(cards, state, seat)
        offer = choice = 0
        for place in range(state.bay_size):
            card = wide(state.bay[place])
            if cards.type[card] == PERSON and price(cards, state, seat, card) <= purse:
                offer, choice = max(offer, cards.vp[card]), choice + 1
        takes, size = takes_on_stopping(state), min(state.bay_size, 6)
        _put(mind, seat, first + _ENDS, 1.0 * (state.crew[seat, VP] + offer >= GOAL_VP))
        _put(mind, seat, first + _DOCKED + state.corporations, 1.0)
        _put(mind, seat, first + _BAY_SIZE + size, 1.0)
        _put(mind, seat, first + _INCOME + min(size, 5), 1.0 * state.crew[seat, DOCKMASTERS])
        _put(mind, seat, first + _TAKES + min(takes, 4) - 1, 1.0)
        _put(mind, seat, first + _FREIGHT + min(best, 6), 1.0)
        _put(mind, seat, first + _OFFER + offer, 1.0)
        _put(mind, seat, first + _CHOICE, min(choice, 6) / 2)
        _put(mind, seat, first + _CHOICE + 1, second / 2)
