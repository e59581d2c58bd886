"""`lobby.contract.puzzles.Puzzles`, filled in."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from borgo.puzzles import themes, words
from borgo.rules.moves import legal_moves, read_move
from borgo.rules.state import State
from borgo.rules.turn import advance
from lobby.contract import Move, Options
from lobby.contract.puzzles import Puzzles


class BorgoPuzzles(Puzzles[State]):
    themes = themes.THEMES
    file = Path(__file__).with_name("shipped.jsonl.gz")

    def options(self, rng: Random) -> Options:
        players = 3 if rng.random() < 0.15 else 2
        return {"players": players, "farmers": rng.random() < 0.8, "osteria": rng.random() < 0.15}

    def greediest(self, state: State) -> list[Move]:
        """By the points that the mover scores now. Where no move scores, all are level."""
        moves = legal_moves(state)
        scores = [advance(state, move)[0].scores()[state.seat] for move in moves]
        most = max(scores)
        return [move.as_json() for move, score in zip(moves, scores, strict=True) if score == most]

    def theme(self, state: State, solution: Move, runner_up: Move) -> str | None:
        return themes.theme(state, read_move(state, solution), read_move(state, runner_up))

    def explain(self, state: State, move: Move, names: Sequence[str], theme: str) -> list[str]:
        return words.explain(state, read_move(state, move), names, theme)
