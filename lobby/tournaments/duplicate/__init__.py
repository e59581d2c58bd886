"""Duplicate: every entrant plays the same sealed deals against the same computers."""
