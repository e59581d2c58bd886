"""What the hall and the home page say of the analysis board. It costs no query."""

from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from lobby.contract import Game


class Offer(NamedTuple):
    title: str
    line: str
    url: str


def offer(game: Game[Any]) -> Offer:
    line = _("Try out moves for every seat, and see what the computer would play.")
    return Offer(_("Analysis board"), line, reverse("analysis", args=[game.info.slug]))
