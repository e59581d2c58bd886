"""Finding people by a part of their name."""

from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, Q

from lobby.accounts import names, relations
from lobby.accounts.models import User
from lobby.friends import requests

SHOWN = 12


class Found(NamedTuple):
    id: int
    name: str
    standing: requests.Standing
    is_blocked: bool


def by_name(user: User, typed: str) -> tuple[list[Found], bool]:
    """Friends first, then names that begin so. Also says whether there are more."""
    key = names.key(typed)
    # PostgreSQL refuses to even look for a NUL.
    if not key or "\0" in key:
        return [], False
    friends, blocked = relations.friend_ids(user.pk), relations.blocked_by(user.pk)
    standings = {request.id: request.standing for request in requests.of([user.pk])[user.pk]}
    standings |= dict.fromkeys(friends, "friends")
    members = User.objects.filter(is_active=True, is_guest=False).exclude(pk=user.pk)
    # A constant would be read as the number of a column to order by.
    first = [Q(pk__in=friends)] * bool(friends) + [Q(name_key__startswith=key)]
    order = [ExpressionWrapper(condition, BooleanField()).desc() for condition in first]
    matches = members.filter(name_key__contains=key).order_by(*order, "name_key")
    rows = list(matches.values_list("pk", "username")[: SHOWN + 1])
    found = [Found(pk, name, standings.get(pk, "none"), pk in blocked) for pk, name in rows]
    return found[:SHOWN], len(found) > SHOWN
