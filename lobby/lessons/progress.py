"""Which lessons a player has done. Each is a reward, so a guest's outlast signing up."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.urls import reverse

from lobby.accounts.models import User
from lobby.contract import Game
from lobby.contract.lessons import Lesson
from lobby.rewards import earning
from lobby.rewards.models import Deed, Reward


@dataclass(frozen=True)
class Entry:
    """A lesson in one player's list."""

    lesson: Lesson[Any]
    number: int
    url: str
    is_done: bool


@dataclass(frozen=True)
class Progress:
    entries: list[Entry]

    @property
    def left(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.is_done]

    @property
    def done(self) -> int:
        return len(self.entries) - len(self.left)

    @property
    def upcoming(self) -> Entry | None:
        return next(iter(self.left), None)


def of(user: User | AnonymousUser, game: Game[Any]) -> Progress:
    keys = earning.earned(user, Deed.LESSON) if game.lessons else set()
    return Progress(
        [
            Entry(
                lesson,
                number,
                url=reverse("lesson", args=[game.info.slug, lesson.slug]),
                is_done=_key(game, lesson) in keys,
            )
            for number, lesson in enumerate(game.lessons, 1)
        ]
    )


def finish(user: User, game: Game[Any], lesson: Lesson[Any]) -> Reward | None:
    """Returns what was earned, which is nothing from the second time on."""
    return earning.earn(user, Deed.LESSON, _key(game, lesson))


def _key(game: Game[Any], lesson: Lesson[Any]) -> str:
    return f"{game.info.slug}:{lesson.slug}"
