"""Compiles every entry point, or loads it from the cache."""

import numpy as np

from borgo.master.core.endgame import solve
from borgo.master.core.layout import BOARD, BOOK, DESK
from borgo.master.core.moves import make, rate


def prepare() -> None:
    board, desk, book = (np.zeros(1, layout) for layout in (BOARD, DESK, BOOK))
    board["players"] = 2
    rate(board, desk, book, 0, 0, 0, -1)
    solve(board, desk, book, 0, 0, 0)
    make(board, desk, book, 0, 0, 0, -1)
