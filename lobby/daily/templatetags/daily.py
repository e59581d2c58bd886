"""The daily deal's parts of a game's hall."""

from typing import Any

from django import template

from lobby.contract import Game
from lobby.daily import actions, pages
from lobby.daily.overview import Overview, member_of

register = template.Library()


@register.inclusion_tag("daily/hall.html", takes_context=True)
def daily_panel(context: template.RequestContext, game: Game[Any]) -> dict[str, Any]:
    return {"panel": pages.panel(context.request, game.info.slug), "slug": game.info.slug}


@register.inclusion_tag("daily/choice.html", takes_context=True)
def daily_choice(context: template.RequestContext, game: Game[Any]) -> dict[str, Any]:
    """Its button sends the form that `daily_panel` puts on the page."""
    user = context.request.user
    return {"day": Overview(actions.todays_deal(game.info.slug), member_of(user)), "user": user}


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"


@register.filter
def minus(written: object) -> str:
    """A number with a true minus sign."""
    return str(written).replace("-", "−")
