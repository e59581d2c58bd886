"""Every number that shapes how a computer plays."""

from typing import Final

EASY_FORGETS: Final = 0.5  # how often it sets no figure though it could

# The normal computer's rules of thumb. They are set by judgement, and not tuned.
NORMAL_BORGO_FINISHES: Final = 0.8  # the chance that one open end of a borgo gets closed
NORMAL_ROAD_FINISHES: Final = 0.85
NORMAL_VILLA_FILLS: Final = 0.6  # the share of a villa's free cells that get a tile
NORMAL_FIGURE: Final = 2.5  # what a figure in hand is worth
NORMAL_FARMER: Final = 4.0  # what a farmer costs on top, since it never comes home
NORMAL_LATE: Final = 8  # with fewer moves left than this, all these hopes and costs fade
