"""`lobby.contract.master.Master`, filled in. Numba is imported only once it is asked to think."""

from random import Random
from typing import Final

from borgo.computer import advice
from borgo.rules.moves import read_move
from borgo.rules.state import State
from lobby.contract import Advice, Move
from lobby.contract.cores import Core
from lobby.contract.master import Chances, Effort, Master, Weighing

CORE: Final = Core("borgo.master.core")


class BorgoMaster(Master[State]):
    @property
    def core(self) -> Core:
        return CORE

    def chances(self, state: State, effort: Effort) -> Chances:
        from borgo.master import weighing

        return weighing.chances(state, effort)

    def weigh(
        self, state: State, effort: Effort, rng: Random, played: Move | None = None
    ) -> Weighing:
        from borgo.master import weighing

        move = None if played is None else read_move(state, played)
        return weighing.weigh(state, effort, rng, move)

    def explain(self, state: State, move: Move) -> Advice:
        return advice.explain(state, read_move(state, move))

    def choose(self, state: State, rng: Random) -> Move:
        return self.weigh(state, "full", rng).moves[0].move
