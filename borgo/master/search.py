"""Expectimax over the core's ratings: every kind that can be drawn, and the best few moves."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from borgo.master.core.layout import LEAD, MERIT, SCORES, Array
from borgo.master.core.rating import POINT
from borgo.master.engine import CoreMove, Engine, Position
from borgo.rules import pile

Widths = Sequence[int]  # for each further tile but the last, how many of its moves are followed up


class Line(NamedTuple):
    move: CoreMove
    outlook: Array  # each seat's chance and final score


class Search:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def glances(self, at: Position, kind: str) -> list[tuple[Line, list[CoreMove]]]:
        """Each move by the evaluation alone, best first, with those that take the same region."""
        engine = self.engine
        count = engine.rate(at, kind)
        outlooks, moves = engine.outlooks[:count].copy(), engine.moves[:count].tolist()
        found: dict[CoreMove, tuple[Line, list[CoreMove]]] = {}
        for index in np.argsort(-outlooks[:, MERIT], kind="stable").tolist():
            cell, face, area, first = moves[index]
            line = Line((cell, face, first), outlooks[index, :LEAD])
            found.setdefault(line.move, (line, []))[1].append((cell, face, area))
        return list(found.values())

    def follow(self, at: Position, move: CoreMove, widths: Widths) -> Array:
        return self.before_draw(self.engine.after(at, move), widths)

    def before_draw(self, at: Position, widths: Widths, has_discarded: bool = False) -> Array:
        """The mean over the pile. With no widths, each kind gets its best move at a glance.

        One tile that fits nowhere is followed to the next draw. Further ones are passed over and
        stay in the pile: on a small board they can be dozens, and their orders are countless.
        """
        total, count = np.zeros(LEAD), 0
        for kind, copies in pile.census(at.pile, osteria=True).items():
            if copies:
                drawn = Position(at.board, at.seat, pile.without(at.pile, kind))
                outlook = self._after_draw(drawn, kind, widths)
                if outlook is None and not has_discarded:
                    outlook = self.before_draw(drawn, widths, has_discarded=True)
                if outlook is not None:
                    total += copies * outlook
                    count += copies
        return total / count if count else self.engine.glance(at._replace(pile=0))[:LEAD].copy()

    def _after_draw(self, at: Position, kind: str, widths: Widths) -> Array | None:
        """None if the tile fits nowhere. The next rating may overwrite the answer."""
        engine = self.engine
        if widths and engine.players == 2 and at.pile.bit_count() == 1:
            lead = engine.solve(at, kind, *pile.listed(at.pile))
            return None if lead is None else _result(at.seat, lead)
        if widths and at.pile:
            lines = self.glances(at, kind)[: widths[0]]
            outlooks = [self.follow(at, line.move, widths[1:]) for line, _ in lines]
            return max(outlooks, key=lambda each: self.merit(each, at.seat), default=None)
        return engine.outlooks[engine.best, :LEAD] if engine.rate(at, kind) else None

    def lead(self, outlook: Array, seat: int) -> float:
        """Over the best rival."""
        scores: list[float] = outlook[SCORES : SCORES + self.engine.players].tolist()
        return scores.pop(seat) - max(scores)

    def merit(self, outlook: Array, seat: int) -> float:
        return float(outlook[seat]) + POINT * self.lead(outlook, seat)


def _result(seat: int, lead: float) -> Array:
    """Only the difference between the two scores is ever used."""
    outlook = np.zeros(LEAD)
    outlook[seat] = (1 + np.sign(lead)) / 2
    outlook[1 - seat] = 1 - outlook[seat]
    outlook[SCORES + seat] = lead
    return outlook
