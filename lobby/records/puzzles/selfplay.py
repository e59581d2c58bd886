"""Plays cheap games, and finds the puzzles in them.

Only a close game has moves that matter much, and those come late. So whoever leads eases off, and
in the second half every draw that could have come is tried.
"""

import hashlib
from collections.abc import Iterator
from random import Random
from typing import Any

from lobby import deal as dealer
from lobby.contract import CHANCE, Game, Move
from lobby.records.puzzles import finder
from lobby.records.puzzles.format import Position, Shipped, Verdict
from lobby.records.puzzles.mix import Mix

MOST_FROM_A_GAME = 2
# A chance that is missed, or takes several moves, would give the same puzzle again.
MOVES_BETWEEN = 8

# In chances to win.
AHEAD = 0.55  # from here a seat eases off
EASES_OFF_BY = 0.06  # at most, with one of its best few moves
BEST_FEW = 8
DECIDED = 0.96  # from here a game is not played on


def puzzles_in_game(
    game: Game[Any], seed: int, number: int, mix: Mix, known: set[str]
) -> Iterator[Shipped]:
    """The master plays every seat, at a glance. Each new puzzle joins `mix`, and its id `known`."""
    assert game.puzzles is not None
    deal = hashlib.sha256(f"puzzles/{seed}/{number}".encode()).digest()
    playing, searching = (dealer.random_source(deal, each) for each in ("play", "search"))
    options = game.puzzles.options(playing)
    undrawn = game.start(options)
    draws: list[str] = []
    moves: list[Move] = []
    found = look_from = 0
    while found < MOST_FROM_A_GAME:
        state, drawn, _ = dealer.deal(game, undrawn, deal, len(draws))
        if game.to_move(state) is None:
            return
        if len(moves) >= look_from:
            positions = [(state, drawn), *_other_draws(game, undrawn, drawn, searching)]
            for position, last_draws in positions:
                if verdict := _examine(game, position, mix, searching):
                    so_far = Position(options, draws + last_draws, [*moves])
                    if so_far.id(game) in known:
                        continue
                    known.add(so_far.id(game))
                    mix.kinds[verdict.kind] += 1
                    found, look_from = found + 1, len(moves) + MOVES_BETWEEN
                    yield Shipped(so_far, verdict, (seed, number))
                    break
        glance = finder.ranking(game, state, "glance", playing)
        if glance[-1][1] >= DECIDED:
            return
        draws += drawn
        moves.append(_move(glance))
        undrawn, _ = game.play(state, moves[-1])


def _other_draws(
    game: Game[Any], undrawn: Any, drawn: list[str], rng: Random
) -> Iterator[tuple[Any, list[str]]]:
    if game.to_move(undrawn) != CHANCE or game.under_way(undrawn) is False:
        return
    items = sorted(set(game.pile(undrawn)) - {drawn[0]})
    for item in rng.sample(items, len(items)):
        yield game.draw(undrawn, item)[0], [item]


def _examine(game: Game[Any], state: Any, mix: Mix, rng: Random) -> Verdict | None:
    idea = finder.search(game, state, mix, rng) if finder.is_open(game, state, mix) else None
    return finder.confirm(game, state, idea, rng) if idea else None


def _move(glance: finder.Ranking) -> Move:
    best, chance = glance[0]
    if chance < AHEAD:
        return best
    return [move for move, own in glance[:BEST_FEW] if own >= chance - EASES_OFF_BY][-1]
