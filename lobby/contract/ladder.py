"""A game's ladder: a character for each computer level, and badges for feats.

The lobby finds the art by the game's slug: `SLUG/faces/LEVEL.svg`, a square that is shown round,
and `SLUG/badges/NAME.svg`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Literal, NamedTuple, TypeAlias

from lobby.contract import Event, Level

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LONGEST_BADGE_NAME: Final = 32

# Who made a move, as one player sees it. "stand_in" is a computer that moved for this player, after
# a timeout or while they were away. The start of the game counts as another's.
Author: TypeAlias = Literal["player", "stand_in", "other"]


@dataclass(frozen=True)
class Character:
    name: str  # on its seat, in every language; no player can choose it
    title: "StrOrPromise"  # what it is in the game's world
    line: "StrOrPromise"  # what it says to a challenger
    relatives: tuple[str, ...] = ()  # the names of further computers of its level at one table

    @property
    def family(self) -> tuple[str, ...]:
        return (self.name, *self.relatives)


class Step(NamedTuple):
    """A move, with the events of it and of the draws that followed."""

    by: Author
    events: Sequence[Event]


@dataclass(frozen=True)
class Story:
    """A game that was played to its end, as one player has lived it."""

    seat: int
    steps: Sequence[Step]
    ranks: Sequence[int]  # by the game's rules, whoever has left

    def events(self, kind: str, *authors: Author) -> Iterator[Event]:
        """The events of this type, in order, from the moves of these authors."""
        steps = (step for step in self.steps if step.by in authors)
        return (event for step in steps for event in step.events if event["type"] == kind)

    @property
    def is_won(self) -> bool:
        """Whether the player is alone at rank 1 ahead of a rival, and made every move themself."""
        rivals = [rank for seat, rank in enumerate(self.ranks) if seat != self.seat]
        is_first = bool(rivals) and self.ranks[self.seat] < min(rivals)
        return is_first and all(step.by != "stand_in" for step in self.steps)


@dataclass(frozen=True)
class Badge:
    name: str  # stored, so it never changes
    title: "StrOrPromise"
    task: "StrOrPromise"  # how to get it
    # Runs while the game ends, so it must be quick. What a stand-in did must not count.
    is_earned: Callable[[Story], bool]


@dataclass(frozen=True)
class Ladder:
    characters: Mapping[Level, Character]  # for every level, also one that a site may lack
    badges: tuple[Badge, ...] = ()
