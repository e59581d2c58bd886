"""Whether a position is a puzzle. Each step costs more than the last, and most end at the first.

A thinking process runs this, so it needs no Django.
"""

from collections.abc import Hashable
from random import Random
from typing import Any, NamedTuple

from lobby.contract import Game, Move
from lobby.contract.master import Effort
from lobby.records.puzzles.format import Kind, Verdict
from lobby.records.puzzles.mix import Mix

# In chances to win.
MARGIN = 0.10  # of every solution over every other move
MARGIN_AT_A_GLANCE = 0.05  # below this, a search seldom finds the whole margin
SOLUTIONS_WITHIN = 0.05  # of each other
LEAST_CHANCE = 0.3  # after a solution, since losing less badly is no joy

MOST_SOLUTIONS = 4
MOVES_FOR_A_SOLUTION = 4  # where there are several, they are at most a quarter of all moves
DIGITS = 3

Ranking = list[tuple[Move, float]]  # the best first


class Idea(NamedTuple):
    kind: Kind
    solutions: list[Move]


def is_open(game: Game[Any], state: Any, mix: Mix) -> bool:
    """Whether there is a decision that might be a puzzle for this set. This needs no master."""
    puzzles, legal = game.puzzles, len(game.legal(state))
    if puzzles is None or legal < 2 or not puzzles.is_worth_asking(state):
        return False
    return mix.has_room_for_greed() or len(puzzles.greediest(state)) < legal


def ranking(game: Game[Any], state: Any, effort: Effort, rng: Random) -> Ranking:
    assert game.master is not None
    seat = game.to_move(state)
    assert isinstance(seat, int)
    moves = game.master.weigh(state, effort, rng).moves
    ranked = [(each.move, round(each.chances[seat], DIGITS)) for each in moves]
    return sorted(ranked, key=lambda entry: -entry[1])


def search(game: Game[Any], state: Any, mix: Mix, rng: Random) -> Idea | None:
    """The clearly best idea as the master plays, if a glance promises one that the set lacks."""
    glance = ranking(game, state, "glance", rng)
    if _idea(game, state, glance, MARGIN_AT_A_GLANCE, mix) is None:
        return None
    return _idea(game, state, ranking(game, state, "full", rng), MARGIN, mix)


def confirm(game: Game[Any], state: Any, idea: Idea, rng: Random) -> Verdict | None:
    """None unless a deep search has the same solutions, and by the same margin."""
    deep = ranking(game, state, "deep", rng)
    solutions = clearly_best(deep, len(game.legal(state)), MARGIN)
    outcomes = _outcomes(game, state, solutions)
    if outcomes != _outcomes(game, state, idea.solutions):
        return None
    # The runner-up may be another now, and the theme must tell the solutions from that one too.
    assert game.puzzles is not None
    runner_up = deep[len(solutions)][0]
    if any(game.puzzles.theme(state, move, runner_up) != idea.kind.theme for move in solutions):
        return None
    levels = game.info.default_level, game.info.advice_level
    misses = (
        outcome(game, state, game.choose(state, each, rng)) not in outcomes for each in levels
    )
    return Verdict(idea.kind, solutions, deep, sum(misses) + (not idea.kind.is_greedy))


def clearly_best(ranked: Ranking, legal: int, margin: float) -> list[Move]:
    """The few moves that lead all others by this margin, or none."""
    most = max(1, min(MOST_SOLUTIONS, legal // MOVES_FOR_A_SOLUTION))
    for count in range(1, min(most, len(ranked) - 1) + 1):
        best, worst, runner_up = ranked[0][1], ranked[count - 1][1], ranked[count][1]
        if worst < LEAST_CHANCE or round(best - worst, DIGITS) > SOLUTIONS_WITHIN:
            break
        if round(worst - runner_up, DIGITS) >= margin:
            return [move for move, _chance in ranked[:count]]
    return []


def outcome(game: Game[Any], state: Any, move: object) -> Hashable:
    """Equal for a move and its twins. Raises `MalformedMove` or `IllegalMove`."""
    return game.fingerprint(game.play(state, move)[0])


def _outcomes(game: Game[Any], state: Any, moves: list[Move]) -> set[Hashable]:
    return {outcome(game, state, move) for move in moves}


def _idea(game: Game[Any], state: Any, ranked: Ranking, margin: float, mix: Mix) -> Idea | None:
    puzzles = game.puzzles
    assert puzzles is not None
    solutions = clearly_best(ranked, len(game.legal(state)), margin)
    if not solutions:
        return None
    is_greedy = any(move in solutions for move in puzzles.greediest(state))
    if is_greedy and not mix.has_room_for_greed():
        return None
    runner_up = ranked[len(solutions)][0]
    sorts = {(puzzles.theme(state, move, runner_up), puzzles.answer(move)) for move in solutions}
    name, answer = sorts.pop()
    if name is None or sorts:
        return None
    kind = Kind(name, answer, is_greedy)
    theme = next(theme for theme in puzzles.themes if theme.name == name)
    return Idea(kind, solutions) if mix.has_room_for(kind, theme) else None


# The two steps as a thinking process is asked them.


def search_dumped(game: Game[Any], dumped: bytes, mix: Mix, rng: Random) -> Idea | None:
    return search(game, game.load(dumped, game.info.state_format), mix, rng)


def confirm_dumped(game: Game[Any], dumped: bytes, idea: Idea, rng: Random) -> Verdict | None:
    return confirm(game, game.load(dumped, game.info.state_format), idea, rng)
