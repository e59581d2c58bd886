"""Parts for blocking people."""

from typing import Any

from django import template

from lobby.accounts import relations
from lobby.accounts.models import Challengers, User

register = template.Library()


@register.inclusion_tag("challenges/block_button.html", takes_context=True)
def block_button(context: template.RequestContext, person: User) -> dict[str, Any]:
    user = context["user"]
    if not isinstance(user, User) or user == person or person.deleted_at:
        return {}
    return {
        "person": person,
        "is_blocked": relations.blocks(user.pk, person.pk),
        "here": context["here"],
    }


@register.inclusion_tag("challenges/settings.html", takes_context=True)
def challenge_settings(context: template.RequestContext) -> dict[str, Any]:
    user: User = context["user"]
    blocks = user.blocks.select_related("blocked").order_by("blocked__name_key")
    return {
        "user": user,
        # A guest has no friends.
        "choices": [it for it in Challengers if not user.is_guest or it != Challengers.FRIENDS],
        "blocked": [block.blocked for block in blocks],
    }
