"""The parts of the masthead."""

from typing import Any
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from lobby.pages import awaiting, balance
from lobby.web.polled import Polled

register = template.Library()

# Their pages are at /NAME/GAME/, and are reached from that game's hall.
BELOW_A_HALL = ("analysis", "daily", "ladder", "lessons", "puzzles")


@register.simple_tag(takes_context=True)
def section_link(context: template.RequestContext, path: str, label: str) -> SafeString:
    beginnings = (path, *(f"/{name}{path}" for name in BELOW_A_HALL))
    if path and context.request.path.startswith(beginnings):
        return format_html('<a href="{}" aria-current="true">{}</a>', path, label)
    return format_html('<a href="{}">{}</a>', path, label)


@register.simple_tag(takes_context=True)
def onward(context: template.RequestContext) -> str:
    """The query that brings a reader back here after logging in or signing up."""
    request = context.request
    at_entrance = request.path.startswith("/accounts/")
    target = request.GET.get("next", "") if at_entrance else context["here"]
    return f"?{urlencode({'next': target})}" if target not in ("", "/") else ""


@register.inclusion_tag(balance.TEMPLATE, takes_context=True)
def purse(context: template.RequestContext) -> dict[str, Any]:
    return balance.context(context["user"])


@register.simple_tag(takes_context=True)
def awaiting_links(context: template.RequestContext) -> Polled:
    return awaiting.links(context.request)
