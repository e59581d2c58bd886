"""Every number that shapes how a computer plays."""

from dataclasses import dataclass
from typing import Final

EASY_FORGETS: Final = 0.5  # how often it sets no figure though it could

# The normal computer's rules of thumb. Of seven sets that played the baseline in
# `borgo.tuning`, 200 to 500 games each, this one won most often.
NORMAL_BORGO_FINISHES: Final = 0.65  # the chance that one open end of a borgo gets closed
NORMAL_ROAD_FINISHES: Final = 0.7
NORMAL_VILLA_FILLS: Final = 0.6  # the share of a villa's free cells that get a tile
NORMAL_FIGURE: Final = 3.2  # what a figure in hand is worth
NORMAL_FARMER: Final = 3.0  # what a farmer costs on top, since it never comes home
NORMAL_LATE: Final = 8  # with fewer moves left than this, all these hopes and costs fade


@dataclass(frozen=True)
class Weights:
    """The strong computer's weights, fitted to its own games by `borgo.tuning.tune`."""

    # Waiting for tiles
    patience: float = 0.894  # what a tile still counts if it comes one turn later
    second_turn: float = 0.956  # what it counts for a seat that is not the next to draw
    horizon: float = 44.3  # with this many tiles left, long-term hopes count half

    # Finishing borgos and roads
    borgo_detour: float = 0.364  # the chance to close a borgo's gap by way of a further tile
    road_detour: float = 0.685
    gap_moves: float = 1.85  # the moves that each further gap takes
    gap_doubt: float = 0.158  # how much less likely each further gap makes the finish
    gap_delay: float = 3.51  # how long each further gap keeps the figures out
    borgo_growth: float = 0.892  # the tiles that a gap adds, less the moves that they cost
    road_growth: float = 0.679
    growth_limit: float = 0.201  # how much less each further gap adds
    borgo_exposure: float = 0.0844  # what each gap loses to rivals who sneak in
    road_exposure: float = 0.0584
    lure: float = 4.64  # the worth at which a region runs half of that risk
    empty_handed: float = 0.742  # the share of a risk that is left while no rival has a figure

    # Villas
    villa_fills: float = 0.764  # what a cell that can still be filled counts
    villa_moves: float = 1.03  # the moves that each free cell takes
    villa_delay: float = 7.57  # how long each free cell keeps the figure out

    # Fields
    held_harvest: float = 0.785  # what an open borgo's chance to finish counts, if someone holds it
    free_harvest: float = 0.644  # and if nobody does
    field_room: float = 3.1  # with this many gaps a field is half open
    field_growth: float = 16.9  # the points that an open field gains from borgos yet to be built
    field_spread: float = 0.137  # and the share of its worth that it gains on top
    field_exposure: float = 0.622  # the share that it loses to rivals' farmers
    field_horizon: float = 11.1  # with this many tiles left, half of that

    # Regions that one tile would join
    merger: float = 0.672  # how often two held borgos or roads are joined once the tile comes
    annex: float = 0.41  # the same if nobody holds one of them
    field_merger: float = 0.56
    field_annex: float = 0.509
    defence: float = 0.394  # what a tile that keeps them apart counts against one that joins

    # Regions that nobody holds
    loose_floor: float = 1.58  # the worth below which nobody bothers
    loose_next: float = 0.275  # the share of the rest that goes to the next seat
    loose: float = 0.259  # and to each other seat
    fallow: float = 0.56  # what a field counts against a borgo or road
    fallow_floor: float = 8.61  # how much more it must be worth early on

    # Figures
    hand_per_move: float = 2.82  # the points that a move brings with figures to spare
    hand_plenty: float = 0.714  # the figures that bring half of that in a last move
    hand_plenty_per_move: float = 0.097  # and how many more for each move to come
    homecoming: float = 0.864  # what a figure that will come home counts against one in hand
    last_figure: float = 0.796  # the points for having any figure at all in hand


TUNED: Final = Weights()
