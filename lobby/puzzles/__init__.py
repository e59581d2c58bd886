"""Puzzles on the site: the puzzle of the day, ratings, practice, and finding more."""
