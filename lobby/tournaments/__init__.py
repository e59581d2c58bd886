"""Tournaments: Swiss, round robin, a knockout final, and duplicate."""
