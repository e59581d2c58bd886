from typing import Any

from django import template

from lobby.contract import Info, games
from lobby.lessons import first_games

register = template.Library()


@register.simple_tag(takes_context=True)
def suggested_game(context: dict[str, Any], info: Info) -> first_games.Suggestion:
    return first_games.suggest(context["user"], games()[info.slug])
