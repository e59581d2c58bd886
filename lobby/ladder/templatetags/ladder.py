"""A player's ladders and badges, for their profile."""

from typing import Any

from django import template

from lobby.accounts.models import User
from lobby.contract import games
from lobby.ladder import rungs, shelves

register = template.Library()


@register.inclusion_tag("ladder/profile.html", takes_context=True)
def feats(context: template.Context, player: User) -> dict[str, Any]:
    reader = context["user"]
    return {
        "games": [
            (game.info, rungs.of(game, player), shelves.of(game, player, reader))
            for game in games().values()
            if game.ladder
        ]
    }
