"""A master that needs no compiling: its chances are exact, from trying every order of the pile."""

from functools import cache
from random import Random
from statistics import fmean

from lobby.contract import Advice, Move
from lobby.contract.master import Chances, Effort, Master, Weighed, Weighing
from tests.tiny import rules
from tests.tiny.rules import GIVE, KEEP, State


class TinyMaster(Master[State]):
    def chances(self, state: State, effort: Effort) -> Chances:
        return list(_chances(state))

    def weigh(
        self, state: State, effort: Effort, rng: Random, played: Move | None = None
    ) -> Weighing:
        moves = [_weighed(state, move) for move in (KEEP, GIVE)]
        return Weighing(moves, played and _weighed(state, played))

    def explain(self, state: State, move: Move) -> Advice:
        return Advice(move, f"The card is worth {state.card}.")


def _weighed(state: State, move: Move) -> Weighed:
    after = rules.play(state, move)[0]
    rivals = (score for seat, score in enumerate(after.scores) if seat != state.seat)
    return Weighed(dict(move), list(_chances(after)), after.scores[state.seat] - max(rivals))


@cache
def _chances(state: State) -> tuple[float, ...]:
    if state.card:
        return _chances(rules.play(state, KEEP)[0])
    if not state.pile:
        wins = [score == max(state.scores) for score in state.scores]
        return tuple(win / sum(wins) for win in wins)
    draws = [_chances(rules.draw(state, card)[0]) for card in state.pile]
    return tuple(map(fmean, zip(*draws, strict=True)))
