"""A set of weights, ready for the core to search with. Importing this imports Numba."""

from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from lobby.contract import Move, Options
from lobby.contract.master import Effort, Weighed
from lobby.contract.training import Weights, load
from orbit.master.core import layout
from orbit.master.core.layout import Array
from orbit.master.core.search import weigh
from orbit.master.encoding import card_table, decode_move, encode
from orbit.rules import State
from orbit.rules.cards import CORPORATIONS
from orbit.rules.options import NEVER_BOTH_MISSING

WEIGHTS_FILE: Final = Path(__file__).with_name("weights.npz")
_CACHE_LINE: Final = 64

# Every game that one seat can play alone. The weights' "par" has a row for each.
SOLO_DEALS: Final[list[Options]] = [
    {"players": 1, "need_mission": False, "scenario": scenario, "without": list(without)}
    for scenario, without in [
        ("normal", ()),
        ("no_coins", ()),
        *(("three_corps", pair) for pair in combinations(CORPORATIONS, 2)),
    ]
    if set(without) != NEVER_BOTH_MISSING
]


class Limits(NamedTuple):
    """See `layout.EFFORT`."""

    draws: int
    sure_draws: int
    margin: float
    plans: int
    steps: int
    budget: int

    def packed(self) -> Array:
        return np.array([tuple(self)], layout.EFFORT)


_GLANCE: Final = Limits(draws=0, sure_draws=0, margin=0, plans=3, steps=150, budget=10_000)
EFFORTS: Final[dict[Effort, Array]] = {
    "glance": _GLANCE.packed(),
    "quick": _GLANCE.packed(),
    "full": _GLANCE._replace(draws=2, sure_draws=1, margin=0.002, budget=100_000).packed(),
    "deep": Limits(draws=2, sure_draws=2, margin=0, plans=6, steps=600, budget=1_500_000).packed(),
}
# Where a card is to be drawn, any effort but a glance is the mean of glances over the pile.
_MEAN_OF_GLANCES: Final = _GLANCE._replace(draws=1, sure_draws=1, budget=100_000).packed()


class Par(NamedTuple):
    """How the master does alone in one kind of game."""

    packed: Array
    mean_turns: float


class Mind:
    def __init__(self, weights: Weights) -> None:
        self._alone, self._company = core_mind(weights["alone"]), core_mind(weights["company"])
        self._pars = {
            (deal["scenario"], frozenset(deal["without"])): _par(games)
            for deal, games in zip(SOLO_DEALS, weights["par"], strict=True)
        }

    def weigh(self, state: State, effort: Effort) -> list[Weighed]:
        """Every legal move, the best first."""
        rows = sorted(self._search(state, EFFORTS[effort]), key=lambda row: -row[1])
        even = self._par(state).mean_turns if state.alone else 0
        return [
            Weighed(decode_move(int(move)), chances, round(lead + even, 3))
            for move, _merit, lead, *chances in rows
        ]

    def choose(self, state: State, effort: Effort) -> Move:
        return decode_move(int(self._best(state, EFFORTS[effort])[0]))

    def chances(self, state: State, effort: Effort) -> list[float]:
        is_mean = state.phase == "drawing" and effort != "glance"
        return self._best(state, _MEAN_OF_GLANCES if is_mean else EFFORTS[effort])[3:]

    def _best(self, state: State, limits: Array) -> list[float]:
        return max(self._search(state, limits), key=lambda row: row[1])

    def _search(self, state: State, limits: Array) -> list[list[float]]:
        # Only this one call, which holds the GIL, uses the shared room. So threads are safe.
        table = np.empty((layout.MAX_MOVES, 3 + len(state.seats)))
        mind = self._alone if state.alone else self._company
        count = weigh(mind, encode(state), limits, self._par(state).packed, table)
        rows: list[list[float]] = table[:count].tolist()
        return rows

    def _par(self, state: State) -> Par:
        return self._pars[state.options.scenario, frozenset(state.options.without)]


def core_mind(nets: Array) -> Array:
    room = np.zeros(layout.MIND.itemsize + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE  # so that no vector of weights spans two lines
    mind = room[start : start + layout.MIND.itemsize].view(layout.MIND)
    mind["weights"], mind["cards"] = nets, card_table()
    mind["salts"] = np.random.PCG64(0).random_raw(mind["salts"].size).view(np.int64)
    return mind


def _par(games: Array) -> Par:
    """`games` counts the master's games by the turns that they took."""
    shares, turns = games / games.sum(), np.arange(layout.SOLO_TURNS)
    mean = float(shares @ turns)
    packed = np.zeros(1, layout.PAR)
    packed["shares"] = np.clip(1 - shares.cumsum() + shares / 2, 0, 1)
    packed["spread"] = shares @ (turns - mean) ** 2 / (mean - 1)
    return Par(packed, mean)


@cache
def shipped() -> Mind:
    return Mind(load(WEIGHTS_FILE))
