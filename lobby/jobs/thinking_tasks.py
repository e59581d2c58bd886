"""What a thinking process is asked. It has the game, but no Django settings and no database."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from random import Random
from typing import Any

from lobby.contract import Advice, Appraisal, Game, Level, Move


def choose(game: Game[Any], state: str, state_format: int, level: Level, rng: Random) -> Move:
    return game.choose(game.load(state.encode(), state_format), level, rng)


def advise(game: Game[Any], state: str, state_format: int, rng: Random) -> Advice:
    return game.advise(game.load(state.encode(), state_format), game.info.advice_level, rng)


def appraise(game: Game[Any], state: bytes, move: Move, rng: Random) -> Appraisal:
    return game.appraise(game.load(state, game.info.state_format), move, rng)


def serve(parent: Connection) -> None:
    """The process's main loop. It says when a call begins, so that imports do not count as it."""
    begin()
    with suppress(EOFError, OSError):
        while True:
            call = parent.recv()
            parent.send(("began", time.process_time()))
            try:
                outcome = ("returned", call())
            except Exception as error:
                error.add_note(f"In the thinking process:\n{traceback.format_exc()}")
                outcome = ("raised", error)
            parent.send(outcome)


def begin() -> None:
    """Lowers this process's priority, and ends it with its parent even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start a thread for each core.
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
