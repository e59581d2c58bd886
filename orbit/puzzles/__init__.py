"""Speedorbit's puzzles: themes, explanations and the shipped set."""
