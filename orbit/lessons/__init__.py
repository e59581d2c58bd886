"""Speedorbit's lessons, in the order in which they are taught."""

from typing import Final

from orbit.lessons import docking, trading

LESSONS: Final = (
    docking.COINS,
    docking.LUCK,
    docking.LASERS,
    trading.FOLLOWING,
    trading.MISSIONS,
    trading.LAST_ROUND,
)
