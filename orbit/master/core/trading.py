"""The value of a bay once docking has stopped: the best purchases, and what the followers take."""

from typing import Final

import numpy as np

from lobby.contract.jit import inner
from orbit.master.core.layout import COLUMNS, FOLLOW, PASS, SEATS, SLOTS, TRADING, Record, wide
from orbit.master.core.net import rate_turn
from orbit.master.core.rules import legal, next_taker, play

CHANCE_PER_VP: Final = 0.0005  # so little that the lead decides only between near-equal chances
_SALTS_PER_SEAT: Final = COLUMNS + 1
_OTHER_SALTS: Final = SEATS * _SALTS_PER_SEAT


@inner
def merit(value: Record, seat: int) -> float:
    """What a seat plays for."""
    return float(value.chances[seat] + CHANCE_PER_VP * value.leads[seat])


@inner
def close(mind: Record, state: Record) -> Record:
    """The value if nobody takes another card in this turn. It is valid until the next call.

    Most cards that a search draws are never taken, so it meets the same few ends again and again.
    """
    mind.spent += 1
    mind.spare[0] = state
    end, salts = mind.spare[0], mind.salts
    while TRADING <= end.phase <= FOLLOW:
        next_taker(end)
    key = mind.surveys * salts[_OTHER_SALTS]
    key += (64 * end.open + end.unseen) * salts[_OTHER_SALTS + 1]
    key += end.pile_size * salts[_OTHER_SALTS + 2] if end.unseen else 0
    for seat in range(end.seats):
        key += end.coins[seat] * salts[_SALTS_PER_SEAT * seat + COLUMNS]
        for column in range(COLUMNS):
            key += end.crew[seat, column] * salts[_SALTS_PER_SEAT * seat + column]
    slot = key >> 40 & SLOTS - 1
    if mind.known_keys[slot] != key:
        mind.known_keys[slot] = key
        rate_turn(mind, end, mind.known[slot])
    return mind.known[slot]


@inner
def _list_plans(mind: Record, top: int) -> int:
    """Tries every order of purchases and missions, and keeps the best few in `mind.plans`."""
    effort, seat = mind.effort[0], wide(mind.states[top].active)
    mind.trades += 1
    mind.paths[top], mind.cursors[top] = 0, 0
    mind.counts[top] = legal(mind.cards, mind.states[top], mind.moves[top])
    level, kept, steps = top, 0, 0
    while level >= top:
        # Once the steps are used up, the first move is still tried: it passes, which ends a plan.
        cursor = mind.cursors[level]
        if cursor == mind.counts[level] or (cursor and steps >= effort.steps and level > top):
            level -= 1
            continue
        mind.cursors[level] += 1
        move = mind.moves[level, cursor]
        mind.states[level + 1] = mind.states[level]
        state = mind.states[level + 1]
        play(mind.cards, state, move)
        path = mind.paths[level] + mind.salts[move]
        key = path + state.coins[seat] * mind.salts[_OTHER_SALTS + 1]
        slot = key >> 40 & SLOTS - 1
        if mind.seen_keys[slot] == key + mind.trades:
            continue
        mind.seen_keys[slot] = key + mind.trades
        steps += 1
        if state.phase == TRADING:
            level += 1
            mind.paths[level], mind.cursors[level] = path, 0
            mind.counts[level] = legal(mind.cards, state, mind.moves[level])
            continue
        worth, place = merit(close(mind, state), seat), kept
        if kept < effort.plans:
            kept += 1
        else:
            place = 0
            for other in range(kept):
                if mind.plan_merits[other] < mind.plan_merits[place]:
                    place = other
            if worth <= mind.plan_merits[place]:
                continue
        mind.plans[place], mind.plan_merits[place] = state, worth
    return kept


@inner
def trade(mind: Record, level: int) -> None:
    """Values the state at this level, in which docking is over. Higher levels are overwritten.

    Each follower takes what would be best for it if the turn ended there.
    """
    seat, plans, best = wide(mind.states[level].active), 1, -np.inf
    if mind.states[level].phase == TRADING:
        plans = _list_plans(mind, level)
    else:
        mind.plans[0] = mind.states[level]
    moves = mind.moves[level]
    for index in range(plans):
        state = mind.plans[index]
        while state.phase == FOLLOW:
            follower, choice, most = wide(state.mover), PASS, -np.inf
            for place in range(legal(mind.cards, state, moves)):
                mind.states[level + 1] = state
                play(mind.cards, mind.states[level + 1], moves[place])
                worth = merit(close(mind, mind.states[level + 1]), follower)
                if worth > most:
                    choice, most = moves[place], worth
            play(mind.cards, state, choice)
        value = close(mind, state)
        if merit(value, seat) > best:
            mind.values[level], best = value, merit(value, seat)
