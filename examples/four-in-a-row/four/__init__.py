"""Four in a row: a game for two, with no chance, daily deal or review."""
