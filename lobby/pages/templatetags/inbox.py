from django import template

from lobby.pages.inbox import bell
from lobby.web.polled import Polled

register = template.Library()


@register.simple_tag(takes_context=True)
def inbox_bell(context: template.RequestContext) -> Polled:
    return bell.of(context["user"])
