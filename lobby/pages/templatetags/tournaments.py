"""Tournaments on other pages, and their figures in words."""

from typing import Any

from django import template

from lobby.accounts.models import User
from lobby.contract import games
from lobby.pages.tournaments import listing, words
from lobby.tournaments.reading import lists
from lobby.web.polled import Polled

MOST_TROPHIES = 24

register = template.Library()
register.filter("figure", words.figure)
register.filter("signed", words.signed)
register.filter("moment", words.moment)
register.filter("format_in_words", words.format_of)
register.filter("time_in_words", words.time_of)
register.filter("status_in_words", words.status_of)


@register.simple_tag(takes_context=True)
def own_tournaments(context: template.Context) -> Polled:
    return listing.own_card(context["user"].pk)


@register.inclusion_tag("tournaments/trophies.html", takes_context=True)
def trophies(context: template.Context, person: User) -> dict[str, Any]:
    won = [it for it in lists.trophies(person.pk) if it.tournament.game in games()]
    return {
        "trophies": won[:MOST_TROPHIES],
        "more": len(won[MOST_TROPHIES:]),
        "is_own": context["user"].pk == person.pk,
    }
