"""Asking for a friendship, answering, and ending one. Doing any of it twice does no harm."""

from functools import partial

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts import cooldowns, relations
from lobby.accounts.models import Challengers, Cooldown, Friendship, User
from lobby.bus import publish
from lobby.errors import Conflict, Forbidden, Invalid, NotFound
from lobby.friends import requests
from lobby.inbox import notices
from lobby.inbox.models import Kind
from lobby.tables.core import store

CAUSE = "friend_request"


@transaction.atomic
def ask(user: User, other_id: int) -> Friendship:
    """If the other has asked already, both want it, and they are friends."""
    other, found = _lock(user, other_id)
    if found:
        return _accept(found) if found.asked_id == user.pk else found
    _require_welcome(user, other)
    cooldowns.require_over(user.pk, other, Cooldown.Of.FRIENDSHIP)
    if requests.sent_by(user.pk).count() >= settings.MAX_FRIEND_REQUESTS:
        message = _("You have %(count)d open friend requests. Withdraw one first.")
        raise Conflict("too_many_requests", message % {"count": settings.MAX_FRIEND_REQUESTS})
    request = Friendship.objects.create(asker=user, asked=other)
    notices.send(other.pk, Kind.INVITATION, CAUSE, subject=_subject(user.pk), sender_id=user.pk)
    tell(user.pk, other.pk)
    return request


@transaction.atomic
def accept(user: User, other_id: int) -> Friendship:
    other, found = _lock(user, other_id)
    if not found or not (found.accepted_at or found.asked_id == user.pk):
        message = _("There is no friend request from %(name)s any more.")
        raise Conflict("no_request", message % {"name": other.username})
    return _accept(found)


def decline(user: User, other_id: int) -> None:
    _drop_request(user, other_id, asker_id=other_id)


def withdraw(user: User, other_id: int) -> None:
    _drop_request(user, other_id, asker_id=user.pk)


@transaction.atomic
def end(user: User, other_id: int) -> None:
    found = _lock(user, other_id)[1]
    if found and found.accepted_at:
        found.delete()
        tell(user.pk, other_id)


def settle_notice(asker_id: int, asked_id: int | None = None) -> None:
    """Of this person's request to one other, or to all."""
    notices.settle(_subject(asker_id), [Kind.INVITATION], asked_id)


def tell(*user_ids: int) -> None:
    transaction.on_commit(partial(publish.to_people, user_ids, "friends"))


def _lock(user: User, other_id: int) -> tuple[User, Friendship | None]:
    """The other person, and the row of the two. Blocking takes the same locks."""
    if user.is_guest:
        raise Forbidden("needs_account", _("Sign up to have friends here."))
    if other_id == user.pk:
        raise Invalid("yourself", _("You cannot befriend yourself."))
    other = store.lock_people([user.pk, other_id]).get(other_id)
    if other is None or other.is_guest or not other.is_active:
        raise NotFound("no_such_player", _("There is no such player."))
    return other, relations.friendship(user.pk, other_id).first()


def _require_welcome(user: User, other: User) -> None:
    """Whoever is blocked hears what everyone hears from a player who takes no challenges."""
    name = {"name": other.username}
    if relations.blocks(user.pk, other.pk):
        raise Conflict("blocked", _("You block %(name)s. Lift the block first.") % name)
    if other.challengers == Challengers.NOBODY or relations.blocks(other.pk, user.pk):
        raise Forbidden("takes_no_requests", _("%(name)s takes no friend requests.") % name)


def _accept(request: Friendship) -> Friendship:
    if request.accepted_at is None:
        request.accepted_at = clock.now()
        request.save(update_fields=["accepted_at"])
        settle_notice(request.asker_id, request.asked_id)
        tell(request.asker_id, request.asked_id)
    return request


@transaction.atomic
def _drop_request(user: User, other_id: int, *, asker_id: int) -> None:
    other, found = _lock(user, other_id)
    if found and found.accepted_at:
        message = _("You and %(name)s have become friends in the meantime.")
        raise Conflict("already_friends", message % {"name": other.username})
    if found and found.asker_id == asker_id:
        found.delete()
        cooldowns.begin(found.asker_id, found.asked_id, Cooldown.Of.FRIENDSHIP)
        settle_notice(found.asker_id, found.asked_id)
        tell(user.pk, other_id)


def _subject(asker_id: int) -> str:
    return f"friend-{asker_id}"
