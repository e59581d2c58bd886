"""Tunes and measures the computers by self-play: `python -m orbit.tuning --help`."""
