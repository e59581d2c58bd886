"""The master plays a daily deal as a person would have: the same pile, and the same answers.

This runs in a thinking process, a few moves at a time.
"""

from typing import Any, NamedTuple

from lobby import deal as dealer
from lobby.contract import MASTER, Game

MOVES_AT_ONCE = 12


class Standing(NamedTuple):
    state: bytes
    drawn: int = 0
    moves: int = 0
    points: int | None = None  # once the game is over


def play_on(game: Game[Any], seed: bytes, standing: Standing) -> Standing:
    state, drawn = game.load(standing.state, game.info.state_format), standing.drawn
    until = standing.moves + MOVES_AT_ONCE
    for moves in range(standing.moves, until):
        state, draws, _ = dealer.deal(game, state, seed, drawn)
        drawn += len(draws)
        if (seat := game.to_move(state)) is None:
            return Standing(game.dump(state), drawn, moves, game.result(state).daily[0])
        level = MASTER if seat == 0 else game.info.default_level
        move = game.choose(state, level, dealer.random_source(seed, f"move {moves}"))
        state, _ = game.play(state, move)
    return Standing(game.dump(state), drawn, until)
