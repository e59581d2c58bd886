"""`lobby.contract.puzzles.Puzzles`, filled in."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from lobby.contract import Move, Options
from lobby.contract.puzzles import Puzzles
from orbit.puzzles import facts, faults, themes, words
from orbit.rules import State, jam_risk, legal
from orbit.rules.cards import CARDS

LEAST_RISK = 0.05  # below it, docking on needs no thought


class OrbitPuzzles(Puzzles[State]):
    themes = themes.THEMES
    file = Path(__file__).with_name("shipped.jsonl.gz")

    def options(self, rng: Random) -> Options:
        players = rng.choice((2, 2, 2, 3))
        return {"players": players, "need_mission": False, "scenario": "normal", "without": []}

    def is_worth_asking(self, state: State) -> bool:
        """Alone there is nobody to beat, and a freighter that matters is repelled at sight."""
        if state.alone or state.phase == "waiting":
            return False
        if state.phase != "docking":
            return len(legal(state)) > 2  # with one card to take or leave, taking is seldom wrong
        risk = jam_risk(state)
        return risk.jam >= LEAST_RISK * risk.of

    def greediest(self, state: State) -> list[Move]:
        return facts.greediest(state)

    def theme(self, state: State, solution: Move, runner_up: Move) -> str:
        return themes.theme(state)

    def answer(self, move: Move) -> str:
        is_hire = move["do"] == "take" and CARDS[move["card"]].type == "person"
        return "hire" if is_hire else str(move["do"])

    def explain(self, state: State, move: Move, names: Sequence[str], theme: str) -> list[str]:
        return words.explain(state, move, names)

    def fault(
        self, state: State, move: Move, solutions: Sequence[Move], names: Sequence[str], theme: str
    ) -> str | None:
        return faults.fault(state, move, solutions[0], names)
