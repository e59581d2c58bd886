"""Whole games between two players. Each pile is played twice, so that its luck cancels out."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from borgo.rules import pile, turn
from borgo.rules.moves import Move
from borgo.rules.state import Options, State, start

Player: TypeAlias = Callable[[State, Random], Move]


def play_out(players: Sequence[Player], options: Options, seed: int) -> list[int]:
    """The final scores. The seed decides the order of the pile and every tie."""
    rng, state = Random(seed), start(options)
    order = pile.listed(state.pile)
    rng.shuffle(order)
    for kind in order:
        state, _ = turn.draw(state, kind)
        if state.drawn is not None:
            state, _ = turn.advance(state, players[state.seat](state, rng))
    return state.final_scores()


def leads(player: Player, rival: Player, options: Options, seed: int) -> tuple[int, int]:
    """The player's lead when it starts, and when the rival does."""
    first = play_out([player, rival], options, seed)
    second = play_out([rival, player], options, seed)
    return first[0] - first[1], second[1] - second[0]
