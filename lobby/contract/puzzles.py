"""A game's puzzles: its themes, its explanations, and the set that it ships.

The lobby finds puzzles with the game's master. Nothing here may need that master, since a site
without one serves the shipped puzzles too.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Protocol, TypeVar

from lobby.contract import Move, Options

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

State = TypeVar("State", contravariant=True)


@dataclass(frozen=True)
class Theme:
    name: str  # of at most 16 characters; it is stored, and part of an address
    label: "StrOrPromise"
    about: "StrOrPromise"  # one sentence, which gives away no more than the label
    # Answers that must be about equally common in this theme, so that guessing one does not pay.
    balanced: tuple[str, ...] = ()
    # How much of its room in a shipped set may go to puzzles that a greediest move solves.
    greedy_share: float = 0.4


class Puzzles(Protocol[State]):
    """Its object holds no data. Only `explain` and `fault` translate; the rest needs no Django."""

    @property
    @abstractmethod
    def themes(self) -> tuple[Theme, ...]: ...

    @property
    @abstractmethod
    def file(self) -> Path:
        """The shipped set, as `speedtisch make_puzzles` writes it. It may be missing."""

    @abstractmethod
    def options(self, rng: Random) -> Options:
        """The options of a game that is played to find puzzles in."""

    @abstractmethod
    def greediest(self, state: State) -> list[Move]:
        """The legal moves that bring the most at once: all of them, where several are level."""

    @abstractmethod
    def theme(self, state: State, solution: Move, runner_up: Move) -> str | None:
        """The name of a solution's theme. None if the game cannot say what is good about it."""

    @abstractmethod
    def explain(self, state: State, move: Move, names: Sequence[str], theme: str) -> list[str]:
        """True sentences to the mover on what a move does, in the active language.

        `move` is any that the rules accept, and `names` are by seat. What bears on `theme` is
        among them.
        """

    def fault(
        self, state: State, move: Move, solutions: Sequence[Move], names: Sequence[str], theme: str
    ) -> str | None:
        """One true sentence on what a wrong move lacks. It may name the idea, but not the move."""
        return None

    def is_worth_asking(self, state: State) -> bool:
        """False for a decision that would make a dull puzzle, however clear its best move."""
        return True

    def answer(self, move: Move) -> str:
        """What sort of answer a move is, for `Theme.balanced`. At most 16 characters."""
        return ""
