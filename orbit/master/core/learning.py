"""Self-play that teaches the nets: TD(lambda), with a step of Adam after each game."""

from typing import Final

import numpy as np

from lobby.contract.jit import entry, inner
from orbit.master.core.facts import JAMS
from orbit.master.core.layout import (
    CHANCE_HEAD,
    DOCKING,
    DRAW_NET,
    DRAWING,
    FACTS,
    HIDDEN,
    HIDDEN_BIAS,
    LEAD_HEAD,
    MAX_MOVES,
    OVER,
    REVEAL,
    ROWS,
    SEATS,
    STATE,
    STOP,
    SUPPLY,
    TURN_NET,
    VALUE,
    WIDTH,
    Array,
    Record,
    wide,
)
from orbit.master.core.net import rate_draw, rate_turn, survey
from orbit.master.core.rules import draw, legal, play
from orbit.master.core.search import search
from orbit.master.core.trading import close, merit

MAX_SAMPLES: Final = 2048  # a game that needs more is cut short
LEAD_WEIGHT: Final = 0.08  # of an error in the lead, against one in the chance

# A position that a net has valued. `error` is what came of it, less that value.
SAMPLE: Final = np.dtype(
    [
        ("state", STATE, 1),
        ("stop", VALUE, 1),
        ("jam", VALUE, 1),
        ("error", VALUE, 1),
        ("is_played", "?"),  # else the seat did not draw, and a card was drawn only to learn
    ],
    align=True,
)


@inner
def _add(total: Record, value: Record, factor: float) -> None:
    for seat in range(SEATS):
        total.chances[seat] += factor * value.chances[seat]
        total.leads[seat] += factor * value.leads[seat]


@inner
def _note(sample: Record, state: Record, value: Record) -> None:
    sample.state[0], sample.is_played = state, True
    for seat in range(SEATS):
        sample.error[0].chances[seat] = -value.chances[seat]
        sample.error[0].leads[seat] = -value.leads[seat]


@inner
def _draw_by_lot(cards: Record, state: Record) -> None:
    place, card = int(np.random.random() * state.pile_size), wide(0)
    while place >= state.pile[card]:
        place -= state.pile[card]
        card += 1
    draw(cards, state, card)


@inner
def _spread_back(mind: Record, net: int, which: int, slopes: Array, gradient: Array) -> None:
    for place in range(mind.lengths[which]):
        row, amount = gradient[net, mind.rows[which, place]], mind.amounts[which, place]
        for unit in range(len(row)):
            row[unit] += amount * slopes[unit]


@inner
def _learn_from(mind: Record, sample: Record, slopes: Array, gradient: Array) -> None:
    """Backpropagation: adds the direction in which the sample's error shrinks."""
    state, error = sample.state[0], sample.error[0]
    if state.phase == DRAWING:
        rate_draw(mind, state, sample.stop[0], sample.jam[0], mind.values[0])
        net, scale = DRAW_NET, 1 - mind.shares[JAMS]
    else:
        survey(mind, state)
        rate_turn(mind, state, mind.values[0])
        net, scale = TURN_NET, 1.0
    weights, second, first, shared = mind.weights[net], slopes[0], slopes[1], slopes[2]
    for unit in range(len(shared)):
        shared[unit] = 0
    for seat in range(state.seats):
        chance = np.float32(scale * error.chances[seat] * (state.seats > 1))
        lead = np.float32(scale * LEAD_WEIGHT * error.leads[seat])
        hidden = HIDDEN + seat
        for unit in range(len(second)):
            output = max(mind.sums[hidden, unit], np.float32(0))
            slope = chance * weights[CHANCE_HEAD, unit] + lead * weights[LEAD_HEAD, unit]
            second[unit], first[unit] = slope if output > 0 else np.float32(0), 0
            gradient[net, CHANCE_HEAD, unit] += chance * output
            gradient[net, LEAD_HEAD, unit] += lead * output
            gradient[net, HIDDEN_BIAS, unit] += second[unit]
        for place in range(mind.lengths[hidden]):
            row, slope = mind.rows[hidden, place], np.float32(0)
            for unit in range(len(second)):
                slope += weights[row, unit] * second[unit]
            first[row - FACTS] = slope
            shared[row - FACTS] += slope
        _spread_back(mind, net, hidden, second, gradient)
        _spread_back(mind, net, seat, first, gradient)
    _spread_back(mind, net, SUPPLY, shared, gradient)


@inner
def _adam(weights: Array, gradient: Array, mean: Array, square: Array, rate: float) -> None:
    pace = np.float32(rate)
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index], 0
        mean[index] += np.float32(0.1) * (slope - mean[index])
        square[index] += np.float32(0.002) * (slope * slope - square[index])
        weights[index] += pace * mean[index] / (np.sqrt(square[index]) + np.float32(0.003))


@entry
def self_play(
    minds: Array, starts: Array, moments: Array, rate: float, decay: float, whim: float, seed: int
) -> None:
    """Plays each of `starts` to its end in place, and learns from it unless `rate` is 0.

    `moments` holds Adam's two averages, `decay` is lambda, and `whim` the share of random moves.
    """
    np.random.seed(seed)
    mind, moves = minds[0], minds[0].moves[0]
    samples, values = np.zeros(MAX_SAMPLES, SAMPLE), np.zeros(MAX_MOVES, VALUE)
    gradient = np.zeros((2, ROWS, WIDTH), np.float32)
    slopes = np.zeros((3, WIDTH), np.float32)
    for game in range(len(starts)):
        state = starts[game]
        # `waiting` is the sample whose error still lacks the value that comes next.
        count, opening, waiting, turn = 0, 0, -1, wide(-1)
        while count < MAX_SAMPLES - 2:
            if state.turns != turn:
                if count:
                    values[1] = close(mind, state)
                if waiting >= 0:
                    _add(samples[waiting].error[0], values[1], 1.0)
                    waiting = -1
                if state.phase == OVER:
                    break
                survey(mind, state)
                rate_turn(mind, state, values[0])
                if count:
                    # A turn's search takes the pile's make-up as fixed. Its start learns the rest.
                    _add(samples[opening].error[0], values[0], 1.0)
                    _add(samples[opening].error[0], values[1], -1.0)
                _note(samples[count], state, values[0])
                turn, opening, waiting, count = wide(state.turns), count, count, count + 1
            seat, best, choices = wide(state.mover), 0, legal(mind.cards, state, moves)
            sample = samples[count]
            for index in range(choices):
                if moves[index] == STOP:
                    values[index] = mind.stops[1]
                else:
                    mind.states[1] = state
                    play(mind.cards, mind.states[1], moves[index])
                    search(mind, turn)
                    values[index] = mind.values[1]
                if moves[index] == REVEAL:
                    _note(sample, mind.states[1], values[index])
                    sample.stop[0], sample.jam[0] = mind.stops[1], mind.jams[1]
                if merit(values[index], seat) > merit(values[best], seat):
                    best = index
            if waiting >= 0:
                _add(samples[waiting].error[0], values[best], 1.0)
                waiting = -1
            if np.random.random() < whim:
                best = int(np.random.random() * choices)
            if moves[best] == REVEAL:
                count, waiting = count + 1, count
            elif state.phase == DOCKING and rate > 0:
                mind.states[1] = sample.state[0]
                _draw_by_lot(mind.cards, mind.states[1])
                search(mind, turn)
                _add(sample.error[0], mind.values[1], 1.0)
                sample.is_played = False
                count += 1
            play(mind.cards, state, moves[best])
            if state.phase == DRAWING:
                _draw_by_lot(mind.cards, state)
        if rate > 0:
            count, later = count if waiting < 0 else waiting, -1
            for index in range(count - 1, -1, -1):
                if samples[index].is_played:
                    if later >= 0:
                        _add(samples[index].error[0], samples[later].error[0], decay)
                    later = index
            for index in range(count):
                _learn_from(mind, samples[index], slopes, gradient)
            weights = mind.weights.reshape(-1)
            _adam(weights, gradient.reshape(-1), moments[0], moments[1], rate)
