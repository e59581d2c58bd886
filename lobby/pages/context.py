"""What the site's frame needs on every page."""

from typing import Any

from django.http import HttpRequest

from lobby.contract import games
from lobby.pages import themes, wayback


def frame(request: HttpRequest) -> dict[str, Any]:
    return {
        "theme": themes.chosen(request),
        "here": wayback.here(request),
        "all_games": [game.info for game in games().values()],
    }
