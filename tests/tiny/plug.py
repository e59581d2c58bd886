"""The contract, filled in."""

import os
from collections.abc import Sequence
from random import Random

import msgspec

from lobby.contract import (
    Advice,
    Appraisal,
    Clock,
    Event,
    Game,
    Info,
    Json,
    Level,
    Move,
    Result,
    Switch,
    ranks_of,
)
from tests.tiny import rules
from tests.tiny.master import TinyMaster
from tests.tiny.rules import GIVE, KEEP, State

WINNERS_BONUS = 10
EVENT_MS = 100


class Tiny(Game[State]):
    info = Info(
        slug="tiny",
        name="Keep or Give",
        hall="Corner",
        tagline="Twelve cards, and one choice.",
        defaults={"players": 2, "short": False},
        switches=(Switch("short", "Short game", "Six cards instead of twelve."),),
        clocks=(Clock("clock", "Time for a move", choices=(30, 60, 90, 120), default=60),),
        levels={"easy": "Tosses a coin.", "normal": "Keeps all.", "strong": "Keeps all."},
        daily_name="Cards of the day",
    )

    # Most tests want the lobby without one. A site of a test's own can ask for it.
    master = TinyMaster() if os.environ.get("TINY_MASTER") else None

    start = staticmethod(rules.start)
    to_move = staticmethod(rules.to_move)
    draw = staticmethod(rules.draw)
    play = staticmethod(rules.play)

    def pile(self, state: State) -> list[str]:
        return list(state.pile)

    def legal(self, state: State) -> list[Move]:
        return [dict(KEEP), dict(GIVE)] if state.card else []

    def view(self, state: State) -> Json:
        return {"card": state.card, "scores": self.scores(state), "legal": self.legal(state)}

    def scores(self, state: State) -> list[int]:
        return list(state.scores)

    def result(self, state: State) -> Result:
        return self._result(state, ranks_of(state.scores))

    def result_if_claimed(self, state: State, seat: int) -> Result:
        return self._result(state, ranks_of(state.scores, first=seat))

    def _result(self, state: State, ranks: list[int]) -> Result:
        scores = self.scores(state)
        bonus = [WINNERS_BONUS * (rank == 1) for rank in ranks]
        points = [score + extra for score, extra in zip(scores, bonus, strict=True)]
        return Result(ranks=ranks, scores=scores, points=points, bonus=bonus, daily=scores)

    def dump(self, state: State) -> bytes:
        return msgspec.json.encode(state)

    def load(self, data: bytes, state_format: int) -> State:
        return msgspec.json.decode(data, type=State)

    def choose(self, state: State, level: Level, rng: Random) -> Move:
        return rng.choice(self.legal(state)) if level == "easy" else dict(KEEP)

    def advise(self, state: State, level: Level, rng: Random) -> Advice:
        return Advice(self.choose(state, level, rng), f"The card is worth {state.card}.")

    def appraise(self, state: State, move: Move, rng: Random) -> Appraisal:
        loss = 0 if move == KEEP else int(state.card or 0)
        return Appraisal(loss, self.advise(state, "strong", rng))

    def least_move(self, state: State, rng: Random) -> Move:
        return dict(GIVE)

    def showing_ms(self, events: Sequence[Event]) -> int:
        return EVENT_MS * len(events)

    def report(self, steps: Sequence[tuple[State, State]], last: State) -> Json:
        return {"scores_after_move": [self.scores(after) for _, after in steps]}
