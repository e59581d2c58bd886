"""Speedorbit's computers. Pure, and bounded by work rather than by time."""

from orbit.computer.levels import advise, appraise, choose, least_move

__all__ = ["advise", "appraise", "choose", "least_move"]
