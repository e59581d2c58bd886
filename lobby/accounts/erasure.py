"""Deleting an account, so that other people's games and the ledger remain whole."""

from functools import partial

from allauth.account.models import EmailAddress
from django.db import transaction

from lobby import clock
from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.bus import publish


def erase(user: User) -> None:
    # Outside the transaction: it locks tables, and tables are locked before people.
    signals.leaving.send(User, user=user)
    with transaction.atomic():
        signals.deleting.send(User, user=user)
        if user.is_guest:
            User.objects.filter(pk=user.pk).delete()
        else:
            _empty(user)


def _empty(user: User) -> None:
    """The row stays, since the ledger refers to it."""
    user.groups.clear()
    user.user_permissions.clear()
    EmailAddress.objects.filter(user=user).delete()
    # Nobody can choose a name with "#", so this one is free.
    user.username = f"deleted #{user.pk}"
    user.email = user.first_name = user.last_name = ""
    user.is_active = user.is_staff = user.is_superuser = False
    user.last_login = user.last_seen = user.silenced_until = None
    user.deleted_at = clock.now()
    user.set_unusable_password()
    user.write()
    transaction.on_commit(partial(publish.log_out, user.pk))
    user.tokens.all().delete()
    signals.standing_changed.send(User, user=user)
