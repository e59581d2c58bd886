"""A game's lessons: a prepared position, one thing to do, and an answer to every move.

A lesson holds no progress. The lobby plays the learner's moves from its start each time, so all of
it must be deterministic. Texts are worded when they are asked for, in the reader's language.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from lobby.contract import Move

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

State = TypeVar("State")


@dataclass(frozen=True)
class Verdict:
    """The answer to one move. "right" ends the lesson, and a "wrong" move is taken back."""

    outcome: Literal["right", "wrong", "on"]
    text: str


def right(text: str) -> Verdict:
    """The task is done. Say what that brought."""
    return Verdict("right", text)


def wrong(text: str) -> Verdict:
    """The task can no longer be done. Say what this very move did instead."""
    return Verdict("wrong", text)


def go_on(text: str) -> Verdict:
    """The task is not done yet, but still can be. Say how things stand."""
    return Verdict("on", text)


@dataclass(frozen=True)
class Lesson(Generic[State]):
    slug: str  # in its address and in the learner's progress, so it never changes; at most 15 long
    title: "StrOrPromise"
    summary: "StrOrPromise"  # one line for the list of lessons
    rule: "StrOrPromise"  # what it teaches, in a sentence or two
    task: "StrOrPromise"
    hint: "StrOrPromise"  # offered after a wrong move, and true wherever one can be made
    position: Callable[[], State]  # the learner has the seat to move
    # Is given the state before the learner's move, the move, and the state after it and its draws.
    judge: Callable[[State, Move, State], Verdict]
    rivals: tuple[str, ...]  # the names of the other seats, in order
    draws: tuple[str, ...] = ()  # what chance brings from the position on
    replies: tuple[Move, ...] = ()  # what the other seats play while the lesson goes on
    picture: str = ""  # for the game's template `SLUG/lesson.html`, which draws it
    switch: str = ""  # the option that it teaches, if `Info.first_options` leaves that off
