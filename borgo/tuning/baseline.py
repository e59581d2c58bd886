"""The yardstick for the computers: a greedy player that no table offers."""

from random import Random
from typing import Final

from borgo.computer import search
from borgo.computer.levels import tile_in_hand
from borgo.rules.moves import Move
from borgo.rules.regions import leaders
from borgo.rules.scoring import held_regions, region_sum
from borgo.rules.state import State

OPEN_BORGO: Final = 1.5
FIGURE_COST: Final = 2
FARMER_COST: Final = 6
LATE: Final = 10  # tiles left


def choose(state: State, rng: Random, shrewd: bool = False) -> Move:
    """The move with the best lead as if the game ended now, less the cost of figures tied up.

    An open borgo counts more until late. A `shrewd` player also spends its figures freely then.
    """
    mover, late = state.seat, state.pile.bit_count() <= LATE

    def lead(after: State) -> float:
        points = [float(score) for score in after.running_scores()]
        for region in held_regions(after.land):
            factor = OPEN_BORGO if region.type == "borgo" and not late else 1
            for seat in leaders(region.figures):
                points[seat] += factor * region_sum(after.land, region).points
            if not (late and shrewd):
                for _, seat in region.figures:
                    points[seat] -= FARMER_COST if region.type == "field" else FIGURE_COST
        return points.pop(mover) - max(points)

    return search.best(search.rate(state, tile_in_hand(state), lead), rng)[1]
