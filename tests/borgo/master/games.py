"""Games as the states in which a seat is to move, each with the move that was made."""

import json
from random import Random

from borgo.rules import pile, turn
from borgo.rules.moves import legal_moves, read_move
from borgo.rules.state import Options, start
from tests.support.needs import SHARED

VARIANTS = [
    Options(players, farmers, osteria)
    for players in range(2, 6)
    for farmers in (True, False)
    for osteria in (False, True)
]


def records(name):
    return [json.loads(line) for line in (SHARED / "borgo" / name).read_text().splitlines()]


def recorded(record):
    """The last move is None if the record stops where a seat is to move."""
    state, moves = start(Options(**record["options"])), iter(record["moves"])
    for kind in record["draws"]:
        state, _ = turn.draw(state, kind)
        if state.drawn:
            move = next(moves, None)
            yield state, move and read_move(state, move)
            if move is None:
                return
            state, _ = turn.advance(state, read_move(state, move))


def at_random(options, seed):
    """Few figures are set, so that some are left for the end."""
    rng, state = Random(seed), start(options)
    order = pile.listed(state.pile)
    rng.shuffle(order)
    for kind in order:
        state, _ = turn.draw(state, kind)
        if state.drawn:
            move = rng.choice(legal_moves(state))
            move = move if rng.random() < 0.4 else move._replace(figure=None)
            yield state, move
            state, _ = turn.advance(state, move)


def with_tiles_left(left, seed, players=2):
    """A seat is to move, and the pile holds so many."""
    steps = at_random(Options(players, True, False), seed)
    return next(state for state, _ in steps if state.pile.bit_count() <= left)
