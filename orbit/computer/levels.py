"""The contract's four questions to a computer: its move, its advice, a verdict, the least move."""

from random import Random
from typing import Final

from lobby.contract import Advice, Appraisal, IllegalMove, Level, Move
from orbit.computer.advice import advice_from
from orbit.computer.easy import by_feel
from orbit.computer.rating import best_move, judge_of, rate
from orbit.computer.weights import NORMAL, STRONG, STRONG_ALONE, Weights
from orbit.rules import State
from orbit.rules.moves import check, read_move

BY_FEEL: Final = "The easy computer goes by feel. "


def weights_for(state: State, level: Level) -> Weights:
    """Easy has no weights of its own: its advice is valued as normal would."""
    if level != "strong":
        return NORMAL
    return STRONG_ALONE if state.alone else STRONG


def choose(state: State, level: Level, rng: Random) -> Move:
    """Only the easy computer uses `rng`."""
    _require_decision(state)
    return by_feel(state, rng) if level == "easy" else best_move(state, weights_for(state, level))


def advise(state: State, level: Level, rng: Random) -> Advice:
    _require_decision(state)
    weights = weights_for(state, level)
    rated = rate(state, weights)
    if level != "easy":
        return advice_from(state, judge_of(state, weights), rated)
    whim = by_feel(state, rng)
    rated.sort(key=lambda option: option.move != whim)
    advice = advice_from(state, judge_of(state, weights), rated)
    return Advice(advice.move, BY_FEEL + advice.reason, advice.detail)


def appraise(state: State, move: Move, rng: Random) -> Appraisal:
    action = read_move(move)
    check(state, action)
    weights = weights_for(state, "strong")
    rated = rate(state, weights)
    played = next(option for option in rated if read_move(option.move) == action)
    better = advice_from(state, judge_of(state, weights), rated)
    return Appraisal(round(rated[0].value - played.value, 2), better)


def least_move(state: State, rng: Random) -> Move:
    """Risks nothing, pays no fee, and never gives up persons for a mission."""
    _require_decision(state)
    if state.phase == "docking":
        return {"do": "stop" if state.revealed else "reveal"}
    if state.phase == "trading":
        return next(each.move for each in rate(state, NORMAL) if each.move["do"] != "mission")
    return {"do": "repel" if state.phase == "waiting" else "pass"}


def _require_decision(state: State) -> None:
    if state.phase in ("drawing", "over"):
        raise IllegalMove("No seat is to move.")
