"""What a thinking process is asked. It has the game, but no Django settings and no database."""

import multiprocessing
import os
import signal
import threading
from random import Random
from typing import Any

from lobby.contract import Advice, Appraisal, Game, Level, Move


def choose(game: Game[Any], state: str, state_format: int, level: Level, rng: Random) -> Move:
    return game.choose(game.load(state.encode(), state_format), level, rng)


def advise(game: Game[Any], state: str, state_format: int, rng: Random) -> Advice:
    return game.advise(game.load(state.encode(), state_format), "strong", rng)


def appraise(game: Game[Any], state: bytes, move: Move, rng: Random) -> Appraisal:
    return game.appraise(game.load(state, game.info.state_format), move, rng)


def begin() -> None:
    """Makes way for the server, and ends with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
