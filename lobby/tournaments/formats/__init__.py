"""Pairing, ranking and prizes, as pure functions. A player is any number that names them."""
