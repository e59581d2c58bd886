"""Whom the form for a new table offers to invite."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, Q

from lobby.accounts import names, relations
from lobby.accounts.models import User
from lobby.friends import whereabouts
from lobby.tables.models import Player, Status, of_kind

FRIENDS_SHOWN = 8
PARTNERS_SHOWN = 4
FOUND_SHOWN = 8
RECENT_TABLES = 20


class Candidate(NamedTuple):
    name: str
    state: str = ""  # where a friend is; empty for everybody else
    is_chosen: bool = False


def offered(user: User, chosen: Sequence[str] = ()) -> list[Candidate]:
    """Those who are chosen already, then friends, then recent partners."""
    friends = whereabouts.friends_of([user.pk])[user.pk]
    partner_ids = _recent_partners(user)
    # With their own id the list is never empty, so every reader costs the same queries.
    known = relations.challengeable_by(user.pk).filter(
        pk__in=[user.pk, *partner_ids, *(friend.id for friend in friends)]
    )
    willing = dict(known.values_list("pk", "username"))
    near = [Candidate(it.name, it.state) for it in friends if willing.pop(it.id, None)]
    partners = [Candidate(willing[pk]) for pk in partner_ids if pk in willing]
    states = {names.key(friend.name): friend.state for friend in friends}
    first = {names.key(name): name for name in chosen}
    others = (*near[:FRIENDS_SHOWN], *partners[:PARTNERS_SHOWN])
    return [
        *(Candidate(name, states.get(key, ""), is_chosen=True) for key, name in first.items()),
        *(other for other in others if names.key(other.name) not in first),
    ]


def found(user: User, typed: str) -> list[Candidate]:
    """The very name, then friends, then names that begin so. A guest is found only by the first."""
    key = names.key(typed)
    # PostgreSQL refuses to even look for a NUL.
    if not key or "\0" in key:
        return []
    states = {it.id: it.state for it in whereabouts.friends_of([user.pk])[user.pk]}
    # An empty list would be a constant, which an order takes for the number of a column.
    first = [Q(name_key=key), *[Q(pk__in=states)] * bool(states), Q(name_key__startswith=key)]
    order = [ExpressionWrapper(condition, BooleanField()).desc() for condition in first]
    matches = relations.challengeable_by(user.pk).filter(
        Q(name_key__contains=key, is_guest=False) | Q(name_key=key)
    )
    rows = matches.order_by(*order, "name_key").values_list("pk", "username")[:FOUND_SHOWN]
    return [Candidate(name, states.get(pk, "")) for pk, name in rows]


def _recent_partners(user: User) -> list[int]:
    """The latest first."""
    played = Player.objects.filter(
        of_kind(lambda kind: kind.with_people, via="table__"),
        user=user,
        table__status__in=[Status.RUNNING, Status.FINISHED],
    )
    recent = played.order_by("-pk").values("table")[:RECENT_TABLES]
    partners = Player.objects.filter(table__in=recent).exclude(user=user)
    return list(dict.fromkeys(partners.order_by("-pk").values_list("user", flat=True)))
