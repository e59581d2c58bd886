"""A move with its reason, and the verdict on a move for a review."""

from random import Random

from borgo.computer import search, strong
from borgo.computer.levels import tile_in_hand
from borgo.rules.moves import Move
from borgo.rules.state import State
from borgo.rules.turn import advance
from lobby.contract import Advice, Appraisal


def explain(state: State, move: Move) -> Advice:
    detail = {"why": "plain", "region": None, "points": 0, "seat": None, "count": 0}
    return Advice(move.as_json(), "fits here", detail)


def appraise(state: State, move: Move, rng: Random) -> Appraisal:
    judge = strong.Judge(state)
    top, better = search.best(search.rate(state, tile_in_hand(state), judge), rng)
    loss = max(0.0, round(top - judge(advance(state, move)[0]), 1))
    return Appraisal(loss, explain(state, better))
