"""The lesson that a hall or the home page may offer."""

from typing import Any, NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.urls import reverse

from lobby.accounts.models import User
from lobby.contract import Game
from lobby.lessons import progress


class Offer(NamedTuple):
    title: str
    line: str
    url: str
    done: int
    total: int
    overview_url: str


def next_lesson(user: User | AnonymousUser, game: Game[Any]) -> Offer | None:
    """None if the game has no lessons, or all are done. At most one query."""
    made = progress.of(user, game)
    if not (entry := made.upcoming):
        return None
    return Offer(
        title=str(entry.lesson.title),
        line=str(entry.lesson.summary),
        url=entry.url,
        done=made.done,
        total=len(made.entries),
        overview_url=reverse("lessons", args=[game.info.slug]),
    )
