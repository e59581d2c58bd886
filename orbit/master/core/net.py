"""The evaluation: two small nets, each of which runs once for every seat with the same weights.

The turn net values the start of a turn. The draw net values a card that is about to be drawn: it
starts from the values of stopping and of a jam, so it only has to learn what more may come.
"""

from typing import Final

import numpy as np

from lobby.contract.jit import inner
from orbit.master.core.facts import JAMS, count_next_card, list_draw, list_seats, list_supply
from orbit.master.core.layout import (
    CHANCE_HEAD,
    DRAW_NET,
    FACTS,
    HIDDEN,
    HIDDEN_BIAS,
    LEAD_HEAD,
    OVER,
    SOLO_TURNS,
    SUPPLY,
    TURN_NET,
    VP,
    WIDTH,
    Record,
)
from orbit.master.core.rules import GOAL_VP, SOLO_TURN_LIMIT

LOG_ODDS_PER_VP: Final = 0.4  # only for a first guess, which the turn net corrects
LEAD_PER_COIN: Final = 1e-4  # at the end, so that coins decide between otherwise equal moves
LEAST_CHANCE: Final = 0.002  # a draw may still win where both stopping and a jam would lose


@inner
def _add_rows(mind: Record, net: int, which: int) -> None:
    """Adds a list's rows to its sums, four at a time, which saves stores."""
    length, rows, amounts = mind.lengths[which], mind.rows[which], mind.amounts[which]
    weights, sums = mind.weights[net], mind.sums[which]
    for place in range(length, length + 3):
        rows[place], amounts[place] = 0, 0
    for place in range(0, length, 4):
        a, b = weights[rows[place]], weights[rows[place + 1]]
        c, d = weights[rows[place + 2]], weights[rows[place + 3]]
        p, q, r, s = amounts[place], amounts[place + 1], amounts[place + 2], amounts[place + 3]
        for unit in range(WIDTH):
            sums[unit] += p * a[unit] + q * b[unit] + r * c[unit] + s * d[unit]


@inner
def survey(mind: Record, state: Record) -> None:
    """Takes in the pile's make-up and the options. They count as fixed until the next survey."""
    mind.surveys += 1
    list_supply(mind, state)
    for net in range(2):
        for unit in range(WIDTH):
            mind.sums[SUPPLY, unit] = 0
        _add_rows(mind, net, SUPPLY)
        for unit in range(WIDTH):
            mind.supply_sums[net, unit] = mind.sums[SUPPLY, unit]


@inner
def _run(mind: Record, net: int, seat: int) -> tuple[float, float]:
    """What the net adds to the seat's log chance and to its lead."""
    weights, hidden, length = mind.weights[net], HIDDEN + seat, 0
    first, second = mind.sums[seat], mind.sums[hidden]
    for unit in range(WIDTH):
        first[unit] = mind.supply_sums[net, unit]
        second[unit] = weights[HIDDEN_BIAS, unit]
    _add_rows(mind, net, seat)
    rows, amounts = mind.rows[hidden], mind.amounts[hidden]
    for unit in range(WIDTH):
        place = np.uint64(length)
        rows[place], amounts[place] = FACTS + unit, first[unit]
        length += first[unit] > 0
    mind.lengths[hidden] = length
    _add_rows(mind, net, hidden)
    chance = lead = np.float32(0)
    for unit in range(WIDTH):
        output = second[unit] if second[unit] > 0 else np.float32(0)
        chance += output * weights[CHANCE_HEAD, unit]
        lead += output * weights[LEAD_HEAD, unit]
    return np.float64(chance), np.float64(lead)


@inner
def _share_beaten(par: Record, turns: float, open_turns: float) -> float:
    """The chance alone, averaged over three likely numbers of turns (Gauss-Hermite)."""
    step, chance = np.sqrt(3 * par.spread * max(0.0, open_turns)), 0.0
    for side in range(-1, 2):
        needed = max(0.0, min(turns + side * step, SOLO_TURNS - 2.0))
        whole = int(needed)
        share = par.shares[whole] + (needed - whole) * (par.shares[whole + 1] - par.shares[whole])
        chance += share * (1 / 6 if side else 2 / 3)
    return chance


@inner
def _normalise(value: Record, seats: int) -> None:
    total = 0.0
    for seat in range(seats):
        total += value.chances[seat]
    for seat in range(seats):
        value.chances[seat] /= total


@inner
def _rate_result(mind: Record, state: Record, value: Record) -> None:
    if state.seats == 1:
        short = GOAL_VP - state.crew[0, VP]
        turns = SOLO_TURN_LIMIT + short if short > 0 else state.turns
        value.chances[0] = mind.par[0].shares[turns]
        value.leads[0] = LEAD_PER_COIN * state.coins[0] - turns
        return
    for seat in range(state.seats):
        lead = np.inf
        for rival in range(state.seats):
            if rival != seat:
                coins = LEAD_PER_COIN * (state.coins[seat] - state.coins[rival])
                lead = min(lead, state.crew[seat, VP] - state.crew[rival, VP] + coins)
        value.chances[seat], value.leads[seat] = lead >= 0, lead
    _normalise(value, state.seats)


@inner
def rate_turn(mind: Record, state: Record, value: Record) -> None:
    """Fills in the value of a turn's start, or of a game that is over."""
    if state.phase == OVER:
        _rate_result(mind, state, value)
        return
    list_seats(mind, state)
    for seat in range(state.seats):
        chance, lead = _run(mind, TURN_NET, seat)
        worth, best_rival = mind.worths[seat], 0.0
        if state.seats == 1:
            left = max(1.0, GOAL_VP + 2 - worth - lead)
            value.leads[0] = -state.turns - left
            value.chances[0] = _share_beaten(mind.par[0], state.turns + left, left - 1)
            return
        for rival in range(state.seats):
            if rival != seat:
                best_rival = max(best_rival, mind.worths[rival])
        value.chances[seat] = np.exp(LOG_ODDS_PER_VP * worth + chance)
        value.leads[seat] = worth - best_rival + lead
    _normalise(value, state.seats)


@inner
def rate_draw(mind: Record, state: Record, stop: Record, jam: Record, value: Record) -> None:
    """Fills in the value of drawing a card, given those of stopping instead and of a jam."""
    list_seats(mind, state)
    count_next_card(mind, state)
    list_draw(mind, state, stop, jam)
    risk = mind.shares[JAMS]
    for seat in range(state.seats):
        chance, lead = _run(mind, DRAW_NET, seat)
        plain = (1 - risk) * stop.chances[seat] + risk * jam.chances[seat]
        value.chances[seat] = (plain + LEAST_CHANCE) * np.exp((1 - risk) * chance)
        value.leads[seat] = (1 - risk) * (stop.leads[seat] + lead) + risk * jam.leads[seat]
    if state.seats == 1:
        turns = max(state.turns + 1.0, -value.leads[0])
        value.leads[0] = -turns
        value.chances[0] = _share_beaten(mind.par[0], turns, turns - state.turns - 2)
    else:
        _normalise(value, state.seats)
