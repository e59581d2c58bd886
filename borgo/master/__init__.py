"""The master: a search over a learnt evaluation, on a compiled core."""
