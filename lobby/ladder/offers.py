"""What the hall and the home page can offer of a game's ladder."""

from typing import Any, NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.urls import reverse
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.contract import Game
from lobby.ladder import rungs


class Offer(NamedTuple):
    title: str
    line: str
    url: str
    done: int  # rungs that are beaten
    total: int
    picture: str  # the face of the next character, or of the last once all are beaten


def offer(game: Game[Any], reader: User | AnonymousUser) -> Offer | None:
    """None for a game without a ladder. It takes one query at most."""
    ladder = rungs.of(game, reader)
    if not ladder:
        return None
    url, done = reverse("ladder", args=[game.info.slug]), sum(rung.is_beaten for rung in ladder)
    if rung := rungs.next_of(ladder):
        title = _("Beat %(name)s") % {"name": rung.character.name}
        line = f"{rung.character.title} · {rung.label}"
    else:
        rung, title, line = ladder[-1], _("The ladder"), _("You have beaten them all.")
    return Offer(title, line, url, done, len(ladder), rung.face)
