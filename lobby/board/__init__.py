"""The real table of a game without a `Table` row, for analysis, lessons and puzzles."""
