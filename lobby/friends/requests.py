"""Open friend requests. One from or to a banned account rests: it is neither shown nor counted."""

from collections import defaultdict
from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

from django.db.models import Q, QuerySet

from lobby.accounts import relations
from lobby.accounts.models import Friendship

Standing: TypeAlias = Literal["none", "friends", "sent", "received"]


class Request(NamedTuple):
    """As one of its two people sees it. `id` and `name` are the other's."""

    id: int
    name: str
    standing: Standing


def sent_by(user_id: int) -> QuerySet[Friendship]:
    return _open().filter(asker=user_id)


def of(user_ids: Collection[int]) -> dict[int | None, list[Request]]:
    """What each of these people has sent and received, the latest first. One query."""
    theirs = _open().filter(Q(asker__in=user_ids) | Q(asked__in=user_ids)).order_by("-pk")
    found: dict[int | None, list[Request]] = defaultdict(list)
    columns = ("asker", "asker__username", "asked", "asked__username")
    for asker, asker_name, asked, asked_name in theirs.values_list(*columns):
        found[asker].append(Request(asked, asked_name, "sent"))
        found[asked].append(Request(asker, asker_name, "received"))
    return found


def received_by(user_id: int) -> list[Request]:
    return [request for request in of([user_id])[user_id] if request.standing == "received"]


def standing(user_id: int, other_id: int) -> Standing:
    found = relations.friendship(user_id, other_id).first()
    if found is None:
        return "none"
    if found.accepted_at:
        return "friends"
    return "sent" if found.asker_id == user_id else "received"


def _open() -> QuerySet[Friendship]:
    return Friendship.objects.filter(accepted_at=None, asker__is_active=True, asked__is_active=True)
