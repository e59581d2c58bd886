"""Compiles what a site needs. The entry points for tuning and tests compile when first called."""

import numpy as np

from orbit.master.core.layout import EFFORT, MAX_MOVES, MIND, OVER, PAR, SEATS, STATE
from orbit.master.core.search import weigh


def prepare() -> None:
    over = np.zeros(1, STATE)
    over["seats"], over["phase"] = 2, OVER
    table = np.zeros((MAX_MOVES, 3 + SEATS))
    weigh(np.zeros(1, MIND), over, np.zeros(1, EFFORT), np.zeros(1, PAR), table)
