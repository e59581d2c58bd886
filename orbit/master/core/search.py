"""Expectimax over the distinct cards of the pile, to the end of the turn at most.

It keeps a stack of its own, since compiled functions may not call themselves.
"""

from lobby.contract.jit import entry, inner
from orbit.master.core.layout import (
    DO_MISSION,
    DOCKING,
    DRAWING,
    KINDS,
    OVER,
    STOP,
    WAITING,
    Array,
    Record,
    wide,
)
from orbit.master.core.net import rate_draw, survey
from orbit.master.core.rules import draw, jam, legal, play
from orbit.master.core.trading import close, merit, trade


@inner
def _is_close(mind: Record, first: Record, second: Record, seat: int) -> bool:
    """The margin shrinks in a game that is all but decided, as every difference does."""
    chance = (first.chances[seat] + second.chances[seat]) / 2
    margin = mind.effort[0].margin * (4 * chance * (1 - chance) + 0.02)
    return bool(abs(merit(first, seat) - merit(second, seat)) < margin)


@inner
def _open(mind: Record, level: int, turn: int) -> int:
    """Lists what to try in the state at this level. With nothing to try, it is valued."""
    state, effort = mind.states[level], mind.effort[0]
    is_drawing = state.phase == DRAWING
    if state.turns == turn and (state.phase == DOCKING or state.phase == WAITING):
        count = legal(mind.cards, state, mind.moves[level])
        # Missions come last. Without them here, they are still found among the purchases.
        while mind.spent > effort.budget and mind.moves[level, count - 1] >= DO_MISSION:
            count -= 1
        return count
    mind.states[level + 1] = state
    if is_drawing:
        jam(mind.states[level + 1])
        mind.jams[level] = close(mind, mind.states[level + 1])
        mind.states[level + 1] = state
        play(mind.cards, mind.states[level + 1], STOP)
    trade(mind, level + 1)
    if not is_drawing:
        mind.values[level] = mind.values[level + 1]
        return 0
    mind.stops[level] = mind.values[level + 1]
    value, stop = mind.values[level], mind.stops[level]
    rate_draw(mind, state, stop, mind.jams[level], value)
    drawn = mind.drawn[level]
    if drawn >= effort.draws or mind.spent > effort.budget:
        return 0
    if drawn >= effort.sure_draws and not _is_close(mind, value, stop, wide(state.active)):
        return 0
    for seat in range(state.seats):
        value.chances[seat] = value.leads[seat] = 0
    count = 0
    for card in range(KINDS):
        mind.moves[level, count] = card
        count += state.pile[card] > 0
    return count


@inner
def search(mind: Record, turn: int) -> None:
    """Values `mind.states[1]`, which follows from a state of this turn, in `mind.values[1]`."""
    level, is_new = wide(1), True
    mind.drawn[1] = mind.spent = 0
    while True:
        state = mind.states[level]
        if is_new:
            mind.counts[level], mind.cursors[level] = _open(mind, level, turn), 0
        cursor = mind.cursors[level]
        if cursor < mind.counts[level]:
            move = mind.moves[level, cursor]
            mind.cursors[level] += 1
            if state.phase == DOCKING and move == STOP:
                # It follows `REVEAL`, whose value rests on it.
                mind.values[level + 1] = mind.stops[level + 1]
            else:
                mind.states[level + 1] = state
                mind.drawn[level + 1] = mind.drawn[level] + (state.phase == DRAWING)
                if state.phase == DRAWING:
                    draw(mind.cards, mind.states[level + 1], move)
                else:
                    play(mind.cards, mind.states[level + 1], move)
                level, is_new = level + 1, True
                continue
        elif level == 1:
            return
        else:
            level -= 1
            state = mind.states[level]
        is_new = False
        value, found, seat = mind.values[level], mind.values[level + 1], wide(state.mover)
        if state.phase == DRAWING:
            share = state.pile[mind.moves[level, mind.cursors[level] - 1]] / state.pile_size
            for each in range(state.seats):
                value.chances[each] += share * found.chances[each]
                value.leads[each] += share * found.leads[each]
        elif mind.cursors[level] == 1 or merit(found, seat) > merit(value, seat):
            mind.values[level] = found


@entry
def weigh(minds: Array, states: Array, effort: Array, par: Array, table: Array) -> int:
    """Fills a row of the table for each legal move: the move, its merit and lead, the chances.

    Where no seat is to move, one row holds the state's own value. Returns the number of rows.
    """
    mind, state = minds[0], states[0]
    mind.effort[0], mind.par[0] = effort[0], par[0]
    survey(mind, state)
    seat, moves = wide(state.mover), mind.moves[0]
    has_mover = state.phase != DRAWING and state.phase != OVER
    count = legal(mind.cards, state, moves) if has_mover else 1
    mind.effort[0].budget //= count
    for index in range(count):
        if has_mover and moves[index] == STOP:
            mind.values[1] = mind.stops[1]
        else:
            mind.states[1] = state
            if has_mover:
                play(mind.cards, mind.states[1], moves[index])
            search(mind, wide(state.turns))
        value = mind.values[1]
        table[index, 0], table[index, 1] = moves[index], merit(value, seat)
        table[index, 2] = value.leads[seat]
        for each in range(state.seats):
            table[index, 3 + each] = value.chances[each]
    return count
