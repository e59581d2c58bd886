"""Seeded random games, which the contract suite plays too."""

from speedtisch.contract_suite.random_play import Played, random_game, spread

__all__ = ["Played", "random_game", "spread"]
