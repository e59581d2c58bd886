"""Games on the core alone, without search, and what their positions were worth in hindsight."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

import numpy as np

from borgo.master.core.layout import LEAD, SCORES, SEATS, Array, Box
from borgo.master.engine import Engine, Position
from borgo.rules import pile
from borgo.rules.state import Options, start

SEAT_COUNTS: Final = {2: 68, 3: 18, 4: 8, 5: 6}  # in 100 games
FARMERS, OSTERIA = 0.88, 0.2
WHIM, WILD_WHIM, WILD_MOVES = 0.4, 3.0, 0.06  # points of noise, so that other moves are tried too
# The λ of TD(λ) for chances and for scores: what a surprise counts for the move before.
HINDSIGHT: Final = np.repeat([0.85, 0.7], SEATS)


class Lessons(NamedTuple):
    notes: list[Array]  # by position, each use of a net
    seen: Array  # by position, each seat's chance and final score as the core expected them
    targets: Array  # and in hindsight


def options_for(rng: Random) -> Options:
    players = rng.choices([*SEAT_COUNTS], [*SEAT_COUNTS.values()])[0]
    return Options(players, rng.random() < FARMERS, rng.random() < OSTERIA)


def lessons(book: Box, seed: int) -> Lessons:
    rng, noise = Random(seed), np.random.default_rng(seed)
    options = options_for(rng)
    engine = Engine(book, options.players)
    desk, outlooks = engine.desk[0], engine.outlooks
    at = engine.load(start(options))
    notes, seen, best = [], [], []
    for kind in _shuffled(at, rng):
        desk["is_noting"], desk["note_count"] = True, 0
        engine.glance(at)
        desk["is_noting"] = False
        notes.append(desk["notes"][: desk["note_count"]].copy())
        seen.append(outlooks[0, :LEAD].copy())
        at = Position(at.board, at.seat, pile.without(at.pile, kind))
        if count := engine.rate(at, kind):
            leads = outlooks[:count, LEAD]
            whim = WILD_WHIM if rng.random() < WILD_MOVES else WHIM
            best.append(outlooks[leads.argmax(), :LEAD].copy())
            at = engine.make(at, engine.move((leads + noise.normal(0, whim, count)).argmax()))
        else:
            best.append(engine.glance(at)[:LEAD].copy())

    # Each target rests on the best move, so a whim does not count against the position before it.
    targets, surprise = np.array(best), np.zeros(LEAD)
    for index in reversed(range(len(best))):
        targets[index] += HINDSIGHT * surprise
        surprise = targets[index] - seen[index]
    return Lessons(notes, np.array(seen), targets)


def result_of(books: Sequence[Box], options: Options, seed: int) -> Array:
    """A game with a book for each seat: each seat's share of the win, and its score."""
    engines = [Engine(book, options.players) for book in books]
    at = engines[0].load(start(options))
    for kind in _shuffled(at, Random(seed)):
        at, engine = Position(at.board, at.seat, pile.without(at.pile, kind)), engines[at.seat]
        if engine.rate(at, kind):
            at = engine.make(at, engine.move(engine.best))
    return engines[0].glance(at)[:LEAD]


def duel(book: Box, rival: Box, options: Options, seed: int) -> tuple[float, float]:
    """The book's share of the wins and its mean lead, on one pile from both seats."""
    first = result_of([book, rival], options, seed)
    second = result_of([rival, book], options, seed)
    lead = first[SCORES] - first[SCORES + 1] + second[SCORES + 1] - second[SCORES]
    return (first[0] + second[1]) / 2, lead / 2


def _shuffled(at: Position, rng: Random) -> list[str]:
    order = pile.listed(at.pile)
    rng.shuffle(order)
    return order
