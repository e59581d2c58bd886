"""Deadlines in lists, and their rules in words. None of these makes a query."""

from math import ceil
from typing import Any

from django import template
from django.conf import settings
from django.utils.translation import ngettext

from lobby import clock
from lobby.tables.core import calls, deadlines
from lobby.tables.models import Table
from lobby.tables.reading import turns
from lobby.turns import words

HOUR = 3600

register = template.Library()


@register.filter("deadline")
def moment(table: Table) -> str:
    """It stays true however long the page is open."""
    deadline = turns.listed_deadline(table)
    return "" if deadline is None else words.moment(deadline)


@register.inclusion_tag("turns/deadline_chip.html")
def deadline_chip(table: Table) -> dict[str, Any]:
    return {
        "moment": moment(table),
        "is_near": calls.is_open(table, calls.Call.REMINDER),
        "is_paused": table.days and deadlines.why_stopped(table, clock.seconds()),
    }


@register.filter
def time_left(table: Table) -> str:
    """Roughly, for a list that is the same in every time zone, and is renewed as this changes."""
    deadline = turns.listed_deadline(table)
    if deadline is None:
        return ""
    hours = max(1, ceil((deadline - clock.seconds()) / HOUR))
    if hours <= 48:
        return ngettext("move due within %(n)d hour", "move due within %(n)d hours", hours) % {
            "n": hours
        }
    days = ceil(hours / 24)
    return ngettext("move due within %(n)d day", "move due within %(n)d days", days) % {"n": days}


@register.inclusion_tag("turns/rules.html", takes_context=True)
def slow_rules(context: template.Context) -> dict[str, Any]:
    return {
        "info": context.get("info"),
        "days": ", ".join(map(str, settings.SLOW_DAYS)),
        "misses": settings.MISSES_UNTIL_LEAVING,
        "unclocked": settings.UNCLOCKED_MOVE // (24 * HOUR),
    }
