"""The master's answers about a state of the rules. Importing this imports Numba."""

from random import Random
from typing import Final

from borgo.computer.levels import tile_in_hand
from borgo.master.book import shipped_book
from borgo.master.core.layout import Array, Box
from borgo.master.engine import CoreMove, Engine, Position, core_move, rules_moves
from borgo.master.plans import plan
from borgo.master.search import Search
from borgo.rules.moves import Move
from borgo.rules.state import State
from lobby.contract.master import Chances, Effort, Weighed, Weighing

DIGITS: Final = 6  # chances that agree so far are equal, and the lead decides


def chances(state: State, effort: Effort) -> Chances:
    if state.drawn is not None:
        decision = Decision(state, effort)
        return decision.weighed(decision.ranking[:1])[0].chances
    engine = Engine(shipped_book(), state.options.players)
    at = engine.load(state)
    outlook = engine.glance(at) if effort == "glance" else Search(engine).before_draw(at, ())
    return _chances(outlook, engine.players)


def weigh(state: State, effort: Effort, rng: Random, played: Move | None = None) -> Weighing:
    decision = Decision(state, effort)
    decision.draw_lots(rng)
    listed = decision.weighed(decision.ranking)
    return Weighing(listed, None if played is None else decision.verdict(played))


class Decision:
    """The moves of the seat to move, searched in stages that each keep the best of the last."""

    def __init__(self, state: State, effort: Effort, book: Box | None = None) -> None:
        engine = Engine(shipped_book() if book is None else book, state.options.players)
        self.state, self.search = state, Search(engine)
        self.at: Position = engine.load(state)
        self.stages = plan(effort, state.pile.bit_count(), engine.players)
        glances = self.search.glances(self.at, tile_in_hand(state))
        self.twins = {line.move: twins for line, twins in glances}
        self.outlooks = {line.move: line.outlook for line, _ in glances}
        self.ranking = sorted(self.outlooks, key=self._standing, reverse=True)
        for stage in self.stages:
            self.ranking = self.ranking[: stage.moves]
            self._search(self.ranking, stage.widths)
        self.finalists = {*self.ranking}
        if effort == "deep":
            self._list_all()

    def draw_lots(self, rng: Random) -> None:
        """Among equal moves."""
        rng.shuffle(self.ranking)
        self.ranking.sort(key=self._standing, reverse=True)

    def weighed(self, moves: list[CoreMove]) -> list[Weighed]:
        twins = [twin for move in moves for twin in self.twins[move]]
        outlooks = [self.outlooks[move] for move in moves for _ in self.twins[move]]
        return [*map(self._weighed, rules_moves(self.state, twins), outlooks)]

    def verdict(self, played: Move) -> Weighed:
        move = core_move(played)
        known = [each for each in self.finalists if move in self.twins[each]]
        if known:
            return self._weighed(played, self.outlooks[known[0]])
        if self.stages:
            return self._weighed(played, self.search.follow(self.at, move, self.stages[-1].widths))
        engine = self.search.engine
        return self._weighed(played, engine.glance(engine.after(self.at, move)))

    def _list_all(self) -> None:
        """A move that dropped out may now look among the best: then it is searched as they were."""
        self.ranking = sorted(self.outlooks, key=self._standing, reverse=True)
        while late := [move for move in self.ranking[:2] if move not in self.finalists]:
            self.finalists.update(late)
            self._search(late, self.stages[-1].widths)

    def _search(self, moves: list[CoreMove], widths: tuple[int, ...]) -> None:
        for move in moves:
            self.outlooks[move] = self.search.follow(self.at, move, widths)
        self.ranking.sort(key=self._standing, reverse=True)

    def _standing(self, move: CoreMove) -> tuple[float, float]:
        outlook, seat = self.outlooks[move], self.at.seat
        return round(float(outlook[seat]), DIGITS), round(self.search.lead(outlook, seat), 4)

    def _weighed(self, move: Move, outlook: Array) -> Weighed:
        lead = round(self.search.lead(outlook, self.at.seat), 4)
        return Weighed(move.as_json(), _chances(outlook, self.state.options.players), lead)


def _chances(outlook: Array, players: int) -> Chances:
    return [min(1.0, max(0.0, chance)) for chance in outlook[:players].tolist()]
