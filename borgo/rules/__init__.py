"""Speedborgo's rules: pure functions over an immutable state. `turn.py` is the place to start."""
