"""A reader's friends, for pushing. Whoever has none online shares one rendering."""

from collections.abc import Hashable, Sequence

from django.urls import reverse

from lobby.accounts.models import User
from lobby.friends import requests, whereabouts
from lobby.web.polled import Polled
from lobby.web.pushed import Part, Reader, user_ids

EVERY_SECONDS = 10


def online(user: User | None) -> Polled:
    """The friends who are here, for the home page and a hall."""
    friends = whereabouts.online_friends_of([user.pk])[user.pk] if user else []
    path = reverse("friends_online")
    return Polled.of(path, EVERY_SECONDS, "friends/online.html", {"friends": friends}, "friends")


def lists(user: User) -> Polled:
    """All friends and open requests, for the friends' page."""
    open_requests = requests.of([user.pk])[user.pk]
    context = {
        "friends": whereabouts.friends_of([user.pk])[user.pk],
        "received": [request for request in open_requests if request.standing == "received"],
        "sent": [request for request in open_requests if request.standing == "sent"],
    }
    path = reverse("friend_lists")
    return Polled.of(path, EVERY_SECONDS, "friends/lists.html", context, "friend-lists")


def _online_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    friends = whereabouts.online_friends_of(user_ids(readers))
    return [tuple(friends[reader.user_id]) for reader in readers]


def _lists_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    friends, asked = whereabouts.friends_of(user_ids(readers)), requests.of(user_ids(readers))
    return [(it.user_id, *friends[it.user_id], *asked[it.user_id]) for it in readers]


NEWS = frozenset({"friends"})
PARTS = (
    Part(
        "friends", lambda _, user: online(user).content, _online_revisions, NEWS, compared_every=5
    ),
    Part(
        "friend-lists",
        lambda _, user: lists(user).content if user else "",
        _lists_revisions,
        NEWS,
        compared_every=5,
    ),
)
