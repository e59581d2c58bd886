"""Trying every move, and picking the one that a judge rates highest."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from borgo.rules.moves import Move, figure_spots
from borgo.rules.state import State
from borgo.rules.turn import advance

Judge: TypeAlias = Callable[[State], float]  # how good the state after a move is for the mover
Rated: TypeAlias = tuple[float, Move]


def outcomes(state: State, kind: str) -> Iterator[tuple[Move, State]]:
    """Every legal move with the state after it. A tile is laid once for all its figure spots."""
    seat = state.seat
    for cell, face in state.land.places(kind):
        bare = Move(cell, face, None)
        after, _ = advance(state, bare)
        yield bare, after
        if not state.free[seat]:
            continue
        land = after.land
        fewer = (*after.free[:seat], after.free[seat] - 1, *after.free[seat + 1 :])
        seen = set()
        for spot in figure_spots(state, face, state.land.joins(cell, face)):
            move, area = Move(cell, face, spot), land.tiles[cell].first_area + spot
            key = land.region_id[area]
            if key in seen:
                continue
            seen.add(key)
            if land.regions[key].finished:
                yield move, advance(state, move)[0]
            else:
                taken = land.with_figures(key, ((area, seat),))
                yield move, after._replace(land=taken, free=fewer)


def rate(state: State, kind: str, judge: Judge) -> list[Rated]:
    # Rounded, so that the order in which floats were added never decides between equal moves.
    return [(round(judge(after), 6), move) for move, after in outcomes(state, kind)]


def best(rated: list[Rated], rng: Random) -> Rated:
    top = max(value for value, _ in rated)
    return rng.choice([entry for entry in rated if entry[0] == top])


def stakes(state: State) -> list[float]:
    """What a point of each seat is worth to the mover. Of the rivals, the leader counts double."""
    scores = state.final_scores()
    rivals = [seat for seat in range(len(scores)) if seat != state.seat]
    leader = max(rivals, key=scores.__getitem__)
    weights = [-(1 + (seat == leader)) / len(scores) for seat in range(len(scores))]
    weights[state.seat] = 1.0
    return weights
