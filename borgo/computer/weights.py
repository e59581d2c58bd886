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
    """The strong computer's weights."""

    # Waiting for tiles
    patience: float = 0.94  # what a tile still counts if it comes one turn later
    second_turn: float = 0.95  # what it counts for a seat that is not the next to draw
    horizon: float = 25.0  # with this many tiles left, long-term hopes count half

    # Finishing borgos and roads
    borgo_detour: float = 0.5  # the chance to close a borgo's gap by way of a further tile
    road_detour: float = 0.6
    gap_moves: float = 1.5  # the moves that each further gap takes
    gap_doubt: float = 0.12  # how much less likely each further gap makes the finish
    gap_delay: float = 4.0  # how long each further gap keeps the figures out
    borgo_growth: float = 0.9  # the tiles that a gap adds, less the moves that they cost
    road_growth: float = 0.7
    growth_limit: float = 0.2  # how much less each further gap adds
    borgo_exposure: float = 0.1  # what each gap loses to rivals who sneak in
    road_exposure: float = 0.06
    lure: float = 4.0  # the worth at which a region runs half of that risk
    empty_handed: float = 0.6  # the share of a risk that is left while no rival has a figure

    # Villas
    villa_fills: float = 0.85  # what a cell that can still be filled counts
    villa_moves: float = 1.0  # the moves that each free cell takes
    villa_delay: float = 3.0  # how long each free cell keeps the figure out

    # Fields
    held_harvest: float = 0.9  # what an open borgo's chance to finish counts, if someone holds it
    free_harvest: float = 0.6  # and if nobody does
    field_room: float = 4.0  # with this many gaps a field is half open
    field_growth: float = 6.0  # the points that an open field gains from borgos yet to be built
    field_spread: float = 0.3  # and the share of its worth that it gains on top
    field_exposure: float = 0.5  # the share that it loses to rivals' farmers
    field_horizon: float = 20.0  # with this many tiles left, half of that

    # Regions that one tile would join
    merger: float = 0.8  # how often two held borgos or roads are joined once the tile comes
    annex: float = 0.3  # the same if nobody holds one of them
    field_merger: float = 0.8
    field_annex: float = 0.4
    defence: float = 0.4  # what a tile that keeps them apart counts against one that joins

    # Regions that nobody holds
    loose_floor: float = 1.5  # the worth below which nobody bothers
    loose_next: float = 0.45  # the share of the rest that goes to the next seat
    loose: float = 0.2  # and to each other seat
    fallow: float = 0.7  # what a field counts against a borgo or road
    fallow_floor: float = 6.0  # how much more it must be worth early on

    # Figures
    hand_per_move: float = 2.0  # the points that a move brings with figures to spare
    hand_plenty: float = 0.7  # the figures that bring half of that in a last move
    hand_plenty_per_move: float = 0.08  # and how many more for each move to come
    homecoming: float = 0.9  # what a figure that will come home counts against one in hand
    last_figure: float = 1.5  # the points for having any figure at all in hand


TUNED: Final = Weights()
