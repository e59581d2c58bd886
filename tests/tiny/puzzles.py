"""Puzzles for the tiny game, where keeping the card is always best."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from lobby.contract import Move, Options
from lobby.contract.puzzles import Puzzles, Theme
from tests.tiny.rules import GIVE, State

SHIPPED = Path(__file__).with_name("shipped.jsonl.gz")


@dataclass(frozen=True)
class TinyPuzzles(Puzzles[State]):
    file: Path = SHIPPED
    themes = tuple(Theme(f"card_{n}", f"Card {n}", f"The card is a {n}.") for n in "123456")

    def options(self, rng: Random) -> Options:
        return {"players": 2, "short": True}

    def greediest(self, state: State) -> list[Move]:
        """Not true of this game, which would else have no puzzle but greedy ones."""
        return [GIVE]

    def theme(self, state: State, solution: Move, runner_up: Move) -> str:
        return f"card_{state.card}"

    def explain(self, state: State, move: Move, names: Sequence[str], theme: str) -> list[str]:
        return [f"You {move['do']} the {state.card}."]

    def fault(
        self, state: State, move: Move, solutions: Sequence[Move], names: Sequence[str], theme: str
    ) -> str | None:
        return "That helps your rival."
