from django import template
from django.contrib.auth.models import AnonymousUser

from lobby.accounts.models import User
from lobby.rewards import earning

register = template.Library()


@register.simple_tag
def waiting_taler(user: User | AnonymousUser) -> int:
    return earning.waiting(user)
