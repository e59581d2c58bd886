"""Each way in which an account changes: it locks the player, writes, and tells the other apps.

Deleting is in `erasure`, and new guests are in `guests`.
"""

from datetime import datetime
from functools import partial
from typing import Any

from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F

from lobby.accounts import revocation, signals
from lobby.accounts.models import User
from lobby.bus import publish
from lobby.errors import Conflict
from lobby.jobs import locks

NAMES_LOCK = "player names"


@transaction.atomic
def sign_up(user: User) -> None:
    """Stores a new account, or makes one of a guest. Raises `Conflict` if the name is not free."""
    was_guest = user.pk is not None
    claim_name(user.username, user)
    user.is_guest = False
    user.write(
        update_fields=["username", "password", "email", "is_guest"] if was_guest else None,
    )
    signals.signed_up.send(User, user=user)
    if was_guest:
        signals.renamed.send(User, user=user)
        signals.standing_changed.send(User, user=user)


@transaction.atomic
def rename(user: User, name: str) -> None:
    """Raises `Conflict` if the name is not free."""
    claim_name(name, user)
    _update(user, username=name)
    signals.renamed.send(User, user=user)


def claim_name(name: str, user: User | None = None) -> None:
    """Raises `Conflict`, or keeps the name free until this transaction ends.

    No unique index can do that, since older accounts may have names that look alike.
    """
    locks.take_turns(NAMES_LOCK)
    try:
        User.objects.check_name(name, user)
    except ValidationError as error:
        raise Conflict("name_taken", error.messages[0]) from error


def set_password(user: User, password: str) -> None:
    """Ends the logins of other browsers. Hashing is slow, so call this outside a transaction."""
    user.set_password(password)
    user.write(update_fields=["password"])
    revocation.recheck_sockets(user.pk)


@transaction.atomic
def set_email(user: User, address: str) -> None:
    # allauth would still send resets to an address that it has on file.
    EmailAddress.objects.filter(user=user).delete()
    _update(user, email=address.lower())
    signals.address_changed.send(User, user=user)


@transaction.atomic
def mark_as_bot(user: User, is_bot: bool) -> None:
    _update(user, is_bot=is_bot)
    signals.standing_changed.send(User, user=user)


def silence(user: User, until: datetime) -> None:
    _update(user, silenced_until=until)
    revocation.recheck_sockets(user.pk)


def end_silence(user: User) -> None:
    _update(user, silenced_until=None)


@transaction.atomic
def ban(user: User) -> None:
    _update(user, is_active=False)
    transaction.on_commit(partial(publish.log_out, user.pk))
    _end_logins(user)
    signals.standing_changed.send(User, user=user)
    signals.banned.send(User, user=user)


@transaction.atomic
def lift_ban(user: User) -> None:
    _update(user, is_active=True)
    # Again, since release 0.1.0 kept the logins and tokens of those whom it banned.
    _end_logins(user)
    signals.standing_changed.send(User, user=user)


def _end_logins(user: User) -> None:
    """For good: every session, reset link and token."""
    _update(user, login_generation=F("login_generation") + 1)
    user.refresh_from_db(fields=["login_generation"])
    user.tokens.all().delete()


def _update(user: User, **values: Any) -> None:
    """Writes only these columns. The write also locks the player until the transaction ends."""
    for name, value in values.items():
        setattr(user, name, value)
    user.write(update_fields=list(values))
