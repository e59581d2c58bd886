"""Each level's move."""

from random import Random

from borgo.computer import easy, normal, search, strong
from borgo.rules.moves import Move
from borgo.rules.state import State
from lobby.contract import IllegalMove, Level


def choose(state: State, level: Level, rng: Random) -> Move:
    kind = tile_in_hand(state)
    if level == "easy":
        return easy.choose(state, kind, rng)
    judge = normal.judge(state) if level == "normal" else strong.Judge(state)
    return search.best(search.rate(state, kind, judge), rng)[1]


def least_move(state: State, rng: Random) -> Move:
    """For a seat whose time has run out: the tile is laid anywhere, and never with a figure."""
    return Move(*rng.choice(state.land.places(tile_in_hand(state))), None)


def tile_in_hand(state: State) -> str:
    if state.drawn is None:
        raise IllegalMove("No seat is to move.")
    return state.drawn
