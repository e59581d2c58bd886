"""What the commands share that may ask a master."""

import sys
from argparse import ArgumentTypeError
from typing import Any

from lobby.contract import MASTER, Game, Level, all_levels, cores


def level(text: str) -> Level:
    """An argument's type: the name of a level that some game has."""
    if text in all_levels():
        return text
    if text == MASTER and not cores.can_compile():
        raise ArgumentTypeError(why_absent())
    raise ArgumentTypeError(f"invalid choice: {text!r} (choose from {', '.join(all_levels())})")


def why_absent() -> str:
    if cores.is_turned_off():
        return "the master is turned off by SPEEDTISCH_MASTER"
    return "the master needs Numba, which is not installed, and has no wheel for some machines"


def announce_compiling(game: Game[Any]) -> None:
    if game.master and game.master.core and not game.master.core.is_compiled:
        notice = f"Compiling {game.info.name}'s master. This takes about a minute, once."
        print(notice, file=sys.stderr, flush=True)


def prepare(game: Game[Any]) -> None:
    """Compiles the game's core in this process, unless the cache has it."""
    if game.master and game.master.core and not game.master.core.is_compiled:
        announce_compiling(game)
        game.master.core.prepare()
