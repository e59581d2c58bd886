"""A game whose computer takes seconds for a move, and does not say so."""
