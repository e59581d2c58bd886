"""A puzzle's position, and how a move fares in it. This needs no master."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any, NamedTuple

from lobby.board import playing
from lobby.contract import Move
from lobby.puzzles.models import Puzzle
from lobby.records.puzzles.finder import outcome


class Judged(NamedTuple):
    step: playing.Step  # without the draw after it, which the puzzle does not know
    is_right: bool
    chance: float


class Judge:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.game = puzzle, puzzle.rules
        position = puzzle.position
        draws = iter(position.draws)
        self.steps = [playing.start(self.game, position.options, draws)]
        for move in position.moves:
            self.steps.append(playing.play(self.game, self.state, move, draws))

    @property
    def state(self) -> Any:
        return self.steps[-1].state

    @property
    def seat(self) -> int:
        seat = self.game.to_move(self.state)
        assert isinstance(seat, int)
        return seat

    def judge(self, move: object) -> Judged:
        """Takes unchecked JSON, and a twin of a move for that move. Raises `Invalid`."""
        step = playing.play(self.game, self.state, move)
        listed, chance = self._listed[self.game.fingerprint(step.state)]
        return Judged(step, listed in self.puzzle.verdict.solutions, chance)

    def solution(self) -> Judged:
        return self.judge(self.puzzle.verdict.solutions[0])

    @property
    def runner_up_chance(self) -> float:
        verdict = self.puzzle.verdict
        return verdict.chances[len(verdict.solutions)][1]

    @property
    def greedy_chance(self) -> float:
        """The best of the greediest moves."""
        assert self.game.puzzles is not None
        return max(self.judge(move).chance for move in self.game.puzzles.greediest(self.state))

    @cached_property
    def _listed(self) -> dict[Hashable, tuple[Move, float]]:
        """By outcome. Of two moves with the same one, the better is kept."""
        worst_first = reversed(self.puzzle.verdict.chances)
        return {outcome(self.game, self.state, entry[0]): entry for entry in worst_first}
