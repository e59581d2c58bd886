"""The contract's questions to a master. It uses no randomness, and always weighs every move."""

from random import Random
from typing import TYPE_CHECKING, Final

from lobby.contract import Advice, IllegalMove, Move
from lobby.contract.cores import Core
from lobby.contract.master import Chances, Effort, Master, Weighing
from orbit.master.explaining import explain
from orbit.rules import State, legal
from orbit.rules.moves import check, read_move

if TYPE_CHECKING:
    from orbit.master.mind import Mind

_CORE: Final = Core("orbit.master.core")


class OrbitMaster(Master[State]):
    @property
    def core(self) -> Core:
        return _CORE

    def choose(self, state: State) -> Move:
        moves = _moves(state)
        return moves[0] if len(moves) == 1 else _mind().choose(state, "full")

    def chances(self, state: State, effort: Effort) -> Chances:
        return _mind().chances(state, effort)

    def weigh(
        self, state: State, effort: Effort, rng: Random, played: Move | None = None
    ) -> Weighing:
        _moves(state)
        moves = _mind().weigh(state, effort)
        if played is None:
            return Weighing(moves)
        check(state, action := read_move(played))
        return Weighing(moves, next(each for each in moves if read_move(each.move) == action))

    def explain(self, state: State, move: Move) -> Advice:
        return explain(state, move)

    def turn(self, state: State) -> tuple[int, int]:
        """A follower's decision is a turn of its own."""
        return state.turns, state.mover


def _moves(state: State) -> list[Move]:
    if moves := legal(state):
        return moves
    raise IllegalMove("No seat is to move.")


def _mind() -> "Mind":
    from orbit.master.mind import shipped

    return shipped()
