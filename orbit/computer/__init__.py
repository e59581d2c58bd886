"""The computers, advice and reviews."""

from random import Random

from lobby.contract import Advice, Appraisal, Level, Move
from orbit.computer.easy import by_feel
from orbit.rules import State


def choose(state: State, level: Level, rng: Random) -> Move:
    return by_feel(state, rng)


def advise(state: State, level: Level, rng: Random) -> Advice:
    move = by_feel(state, rng)
    option = {"move": move, "value": 0.0, "why": "pass", "cards": []}
    detail = {"phase": state.phase, "risk": None, "gain": None, "vp_coins": 4, "options": [option]}
    return Advice(move, "It goes by feel.", detail)


def appraise(state: State, move: Move, rng: Random) -> Appraisal:
    return Appraisal(0.0, advise(state, "strong", rng))


def least_move(state: State, rng: Random) -> Move:
    if state.phase == "docking":
        return {"do": "stop" if state.revealed else "reveal"}
    return {"do": "repel" if state.phase == "waiting" else "pass"}
