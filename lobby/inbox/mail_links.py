"""The signed links in mails: one confirms an address, the other ends all mail to it."""

from datetime import timedelta

from django.core import signing
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import NotFound
from lobby.inbox import preferences
from lobby.inbox.models import Channel, Preferences

CONFIRMATION_LASTS = timedelta(days=3)


def confirmation_key(user: User) -> str:
    return _sign(user, "confirm", int(clock.seconds() + CONFIRMATION_LASTS.total_seconds()))


def ending_key(user: User) -> str:
    return _sign(user, "end", 0)


def to_confirm(key: str) -> User:
    return _owner(key, "confirm")


def to_end(key: str) -> User:
    return _owner(key, "end")


@transaction.atomic
def confirm(key: str, site: str) -> User:
    user = to_confirm(key)
    confirmed = {"confirmed_address": user.email, "site": site}
    Preferences.objects.update_or_create(user=user, defaults=confirmed)
    return user


def end(key: str) -> User:
    user = to_end(key)
    preferences.choose(user.pk, Channel.MAIL, ())
    return user


def address_digest(user: User) -> str:
    return salted_hmac("inbox address", user.email).hexdigest()[:16]


def _sign(user: User, purpose: str, expires: int) -> str:
    return signing.Signer(salt=f"inbox {purpose}").sign_object(
        [user.pk, address_digest(user), expires]
    )


def _owner(key: str, purpose: str) -> User:
    """A link holds only while the account has the address that it was sent to."""
    try:
        user_id, digest, expires = signing.Signer(salt=f"inbox {purpose}").unsign_object(key)
    except signing.BadSignature:
        pass
    else:
        user = User.objects.filter(pk=user_id, is_active=True).first()
        if user and address_digest(user) == digest and not 0 < expires < clock.seconds():
            return user
    raise NotFound("bad_link", _("This link is incomplete, too old, or for an earlier address."))
