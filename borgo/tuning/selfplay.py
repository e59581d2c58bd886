"""The strong computer plays itself, and learns what its positions were really worth."""

from random import Random
from typing import Final, NamedTuple

from borgo.computer import search, strong
from borgo.computer.levels import tile_in_hand
from borgo.computer.weights import Weights
from borgo.rules.moves import Move
from borgo.rules.state import Options, State
from borgo.rules.turn import advance
from borgo.tuning.games import play_out

WHIM: Final = 1.0  # points of noise on each rating, so that second-best moves are tried too
HINDSIGHT: Final = 0.85  # the λ of TD(λ): what a surprise counts for the move before


class Lesson(NamedTuple):
    before: State
    after: State
    error: float  # the mover's lead in hindsight, less the rating of `after`


class _Turn(NamedTuple):
    before: State
    move: Move
    rating: float
    best_rating: float


def lessons(weights: Weights, options: Options, seed: int) -> list[Lesson]:
    """One for each move of a two-seat game."""
    turns: list[_Turn] = []

    def choose(state: State, rng: Random) -> Move:
        rated = search.rate(state, tile_in_hand(state), strong.Judge(state, weights))
        rating, move = max(rated, key=lambda entry: entry[0] + rng.gauss(0, WHIM))
        turns.append(_Turn(state, move, rating, max(value for value, _ in rated)))
        return move

    scores = play_out([choose, choose], options, seed)
    last = turns[-1].before.seat
    hindsight: float = scores[last] - scores[1 - last]
    learnt = []
    for before, move, rating, best_rating in reversed(turns):
        learnt.append(Lesson(before, advance(before, move)[0], hindsight - rating))
        hindsight = -(best_rating + HINDSIGHT * (hindsight - rating))
    return learnt[::-1]
