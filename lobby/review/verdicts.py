"""What the master's figures say: marks, findings, and luck against mistakes. Needs no Django."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from lobby.contract import Advice
from lobby.records.analysis import Decision

Mark: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

# The least loss, in chance to win, that earns each mark.
INACCURACY, MISTAKE, BLUNDER = 0.03, 0.06, 0.12
ROUNDING = 1e-9


@dataclass(frozen=True)
class Option:
    """One of a decision's best moves, or the one that was played."""

    advice: Advice
    chance: float  # the mover's
    rank: int | None  # from 1; None for a played move that is not among the best
    is_played: bool


@dataclass
class Verdict:
    """On one move."""

    seat: int
    loss: float
    shift: list[float]
    mark: Mark | None  # None for a forced move
    turn: str  # equal for the moves of one turn
    options: list[Option]
    by_stand_in: bool = False  # the computer made it for a person


@dataclass(frozen=True)
class Entry:
    """One step of a review, as it is stored. The first and the last have no move."""

    number: int
    chances: list[float]  # before the step
    luck: list[float]
    verdict: Verdict | None


@dataclass(frozen=True)
class Split:
    """How one seat's chance got from the start to the end."""

    start: float
    luck: float
    own: float  # its own mistakes
    stand_in: float  # those that the computer made for it
    others: float  # what the other seats' moves did to it
    end: float

    @property
    def rest(self) -> float:
        """What the master's estimates leave unexplained."""
        return self.end - (self.start + self.luck + self.own + self.stand_in + self.others)


def mark_of(decision: Decision) -> Mark:
    if decision.loss >= BLUNDER:
        return "blunder"
    if decision.loss >= MISTAKE:
        return "mistake"
    if decision.loss >= INACCURACY:
        return "inaccuracy"
    best, played, seat = decision.searched[0], decision.played, decision.seat
    gain = played.chances[seat] - best.chances[seat]
    is_equal = gain >= -ROUNDING and played.lead >= best.lead - ROUNDING
    return "best" if is_equal or gain > ROUNDING else "good"


def findings(entries: Sequence[Entry], seat: int) -> list[int]:
    """The numbers of a seat's faulty moves: the worst of each turn, and the costliest first."""
    faults = [
        (verdict.loss, entry.number, verdict.turn)
        for entry in entries
        if (verdict := entry.verdict) and verdict.seat == seat and not verdict.by_stand_in
        if verdict.loss >= INACCURACY
    ]
    by_turn: dict[str, int] = {}
    for _, number, turn in sorted(faults, key=lambda fault: -fault[0]):
        by_turn.setdefault(turn, number)
    return list(by_turn.values())


def exercises(entries: Sequence[Entry], seat: int) -> list[int]:
    """The findings to learn from, in the game's order: inaccuracies only if nothing is worse."""
    found = findings(entries, seat)
    grave = [
        entry.number
        for entry in entries
        if entry.number in found and entry.verdict and entry.verdict.loss >= MISTAKE
    ]
    return grave or sorted(found)


def split(entries: Sequence[Entry], seat: int) -> Split:
    moves = [entry.verdict for entry in entries if entry.verdict]
    own = [move for move in moves if move.seat == seat]
    return Split(
        start=entries[0].chances[seat],
        luck=sum(entry.luck[seat] for entry in entries),
        own=sum(move.shift[seat] for move in own if not move.by_stand_in),
        stand_in=sum(move.shift[seat] for move in own if move.by_stand_in),
        others=sum(move.shift[seat] for move in moves if move.seat != seat),
        end=entries[-1].chances[seat],
    )
