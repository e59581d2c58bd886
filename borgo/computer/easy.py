"""The easy computer lays its tile anywhere, often forgets its figure and sets no farmers."""

from random import Random

from borgo.computer.weights import EASY_FORGETS
from borgo.rules.moves import Move, figure_spots
from borgo.rules.state import State


def choose(state: State, kind: str, rng: Random) -> Move:
    cell, face = rng.choice(state.land.places(kind))
    spots = figure_spots(state, face, state.land.joins(cell, face))
    spots = [spot for spot in spots if face.kind.areas[spot].type != "field"]
    if not spots or rng.random() < EASY_FORGETS:
        return Move(cell, face, None)
    return Move(cell, face, rng.choice(spots))
