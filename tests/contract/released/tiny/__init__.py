"""Keep or Give: the smallest game that fills in the whole contract."""
