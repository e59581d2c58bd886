"""Compiles a master's core when it is first needed, in a process of its own."""

from typing import Any

from lobby.contract import Game


def is_ready(game: Game[Any]) -> bool:
    """Whether the game's master answers without being compiled first."""
    return game.master is not None and (game.master.core is None or game.master.core.is_compiled)
