"""A friend request's notice: its words, and what else settles it."""

from typing import Any

from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.friends import actions
from lobby.inbox import wording
from lobby.inbox.models import Notice


@wording.words_for(actions.CAUSE)
def word_request(notice: Notice) -> wording.Worded:
    assert notice.sender is not None  # a notice goes with its sender's account
    text = gettext("%(name)s has asked to be your friend.") % {"name": notice.sender.username}
    return wording.Worded(gettext("Friend request"), text, reverse("friends"))


@receiver(signals.blocked)
def settle_on_block(user: User, other: User, **_: Any) -> None:
    """Blocking has deleted any request between the two."""
    actions.settle_notice(user.pk, other.pk)
    actions.settle_notice(other.pk, user.pk)
    actions.tell(user.pk, other.pk)


@receiver(signals.banned)
def settle_on_ban(user: User, **_: Any) -> None:
    actions.settle_notice(user.pk)
