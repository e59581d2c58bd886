"""`lobby.contract.puzzles.Puzzles`, filled in."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from borgo.puzzles import faults, themes, words
from borgo.rules.moves import read_move
from borgo.rules.preview import drawn_tile
from borgo.rules.state import State
from lobby.contract import Move, Options
from lobby.contract.puzzles import Puzzles


class BorgoPuzzles(Puzzles[State]):
    themes = themes.THEMES
    file = Path(__file__).with_name("shipped.jsonl.gz")

    def options(self, rng: Random) -> Options:
        players = 3 if rng.random() < 0.15 else 2
        return {"players": players, "farmers": rng.random() < 0.8, "osteria": rng.random() < 0.15}

    def is_worth_asking(self, state: State) -> bool:
        """The last tile is mere adding up."""
        return bool(state.pile)

    def greediest(self, state: State) -> list[Move]:
        """By the points that the mover scores now. Where no move scores, all are level."""
        assert state.drawn is not None
        tile = drawn_tile(state, state.drawn)
        return [
            {"x": x, "y": y, "rot": rot, "figure": figure}
            for x, y, rot, bare, _most, spots, _finishes in tile["places"]
            for figure, points in ((None, bare), *spots)
            if points == tile["best"]
        ]

    def theme(self, state: State, solution: Move, runner_up: Move) -> str | None:
        return themes.theme(state, read_move(state, solution), read_move(state, runner_up))

    def explain(self, state: State, move: Move, names: Sequence[str], theme: str) -> list[str]:
        return words.explain(state, read_move(state, move), names, theme)

    def fault(
        self, state: State, move: Move, solutions: Sequence[Move], names: Sequence[str], theme: str
    ) -> str | None:
        right = [read_move(state, each) for each in solutions]
        return faults.fault(state, read_move(state, move), right, names, theme)
