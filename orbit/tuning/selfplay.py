"""Whole games between computers."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from lobby.contract import Move, Options
from orbit import rules
from orbit.rules import State, heap

Player: TypeAlias = Callable[[State], Move]


def plain_options(players: int) -> Options:
    return {"players": players, "need_mission": False, "scenario": "normal", "without": []}


def play_out(players: Sequence[Player], seed: str, options: Options | None = None) -> State:
    """The last state of a game. Equal seeds give equal piles until the first reshuffle."""
    dealer = Random(seed)
    state = rules.start(options or plain_options(len(players)))
    while state.phase != "over":
        if state.phase == "drawing":
            state, _events = rules.draw(state, dealer.choice(heap.spread(state.pile)))
        else:
            state, _events = rules.play(state, players[state.mover](state))
    return state


def win_share(state: State, seat: int) -> float:
    """1 for a win; those who share the first rank split it."""
    ranks = rules.result(state).ranks
    return 1 / ranks.count(1) if ranks[seat] == 1 else 0.0
