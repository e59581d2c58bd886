"""Plays cheap games, and finds the puzzles in them."""

import hashlib
from collections.abc import Iterator
from typing import Any

from lobby import deal as dealer
from lobby.contract import Game, Move
from lobby.records.puzzles import finder
from lobby.records.puzzles.format import Position, Shipped
from lobby.records.puzzles.mix import Mix

MOST_FROM_A_GAME = 2
# A chance that is missed, or takes several moves, would give the same puzzle again.
MOVES_BETWEEN = 8
# The share of moves that the default computer makes. Its slips leave chances, as people's do.
SLOPPY_SHARE = 0.2


def puzzles_in_game(game: Game[Any], seed: int, number: int, mix: Mix) -> Iterator[Shipped]:
    """Most moves are the master's at a glance, which the search for puzzles needs anyway.

    Each puzzle is counted in `mix`.
    """
    assert game.puzzles is not None
    deal = hashlib.sha256(f"puzzles/{seed}/{number}".encode()).digest()
    playing, searching = (dealer.random_source(deal, each) for each in ("play", "search"))
    options = game.puzzles.options(playing)
    state = game.start(options)
    draws: list[str] = []
    moves: list[Move] = []
    found = look_from = 0
    while found < MOST_FROM_A_GAME:
        state, drawn, _ = dealer.deal(game, state, deal, len(draws))
        draws += drawn
        if game.to_move(state) is None:
            return
        glance = finder.ranking(game, state, "glance", playing)
        if len(moves) >= look_from and finder.is_open(game, state):
            idea = finder.search(game, state, glance, mix, searching)
            if idea and (verdict := finder.confirm(game, state, idea, searching)):
                mix.kinds[verdict.kind] += 1
                found, look_from = found + 1, len(moves) + MOVES_BETWEEN
                yield Shipped(Position(options, [*draws], [*moves]), verdict, (seed, number))
        is_sloppy = playing.random() < SLOPPY_SHARE
        move = game.choose(state, game.info.default_level, playing) if is_sloppy else glance[0][0]
        moves.append(move)
        state, _ = game.play(state, move)
