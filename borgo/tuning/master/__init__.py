"""Tuning the master's nets by self-play: `python -m borgo.tuning.master`."""
