"""Speedborgo's lessons, in the order in which they are taught."""

from typing import Final

from borgo.lessons import basics, tactics

LESSONS: Final = (
    basics.TILES,
    basics.FIGURES,
    basics.BORGOS,
    basics.VILLAS,
    tactics.FARMERS,
    tactics.SNEAKING,
)
