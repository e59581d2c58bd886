"""A game's master: its strongest computer, which also knows each seat's chance to win.

Reviews, the analysis board and puzzles rest on it. Only a thinking process or a command calls
`chances`, `weigh` and `explain`, since they may load a compiled core.
"""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from random import Random
from typing import Literal, Protocol, TypeAlias, TypeVar

from lobby.contract import Advice, Move
from lobby.contract.cores import Core

State = TypeVar("State", contravariant=True)

# How much work an answer may take. Each is bounded by count, never by the clock.
#   glance  the evaluation alone, after each legal move
#   quick   for a draw's luck, which asks about every item that could have been drawn instead
#   full    as the master plays
#   deep    several times as much, to check a puzzle
Effort: TypeAlias = Literal["glance", "quick", "full", "deep"]
# By seat, from 0 to 1. A shared win is split, so they add up to 1. A seat that plays alone has its
# chance to do better than the master does on a new pile, where a tie counts half.
Chances: TypeAlias = list[float]


@dataclass(frozen=True)
class Weighed:
    """A move, and what follows from it with best play."""

    move: Move
    chances: Chances
    lead: float  # the mover's expected lead in the game's own score; it decides between equals


@dataclass(frozen=True)
class Weighing:
    """A decision as the master sees it."""

    # Best first, and the first is the master's choice. At a glance and when deep, every legal move
    # is here. Otherwise it is those that were searched: three or more, where there are so many.
    moves: list[Weighed]
    # The move that was asked about, searched as far as the best. It has no effect on `moves`, so
    # now and then it proves better than the first of them.
    played: Weighed | None = None


class Master(Protocol[State]):
    """Its object holds no data. The same state and `rng` give the same answer on one machine."""

    @property
    def core(self) -> Core | None:
        """What must be compiled before it can answer."""
        return None

    @abstractmethod
    def chances(self, state: State, effort: Effort) -> Chances:
        """With best play, whoever is to move. Once the game is over, they are its result.

        Where a seat is to move, they are those of its best move at this effort. Where chance is,
        they are the evaluation's at a glance, and else the mean of glances over the pile.
        """

    @abstractmethod
    def weigh(
        self, state: State, effort: Effort, rng: Random, played: Move | None = None
    ) -> Weighing:
        """The moves of the seat to move. `played` is any move that the rules accept."""

    @abstractmethod
    def explain(self, state: State, move: Move) -> Advice:
        """Any legal move with a true reason, which the table's `showAdvice` can show and word."""

    def turn(self, state: State) -> Hashable | None:
        """Equal for the decisions of one turn. With None, each move is a turn."""
        return None
