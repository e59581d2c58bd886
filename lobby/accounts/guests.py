"""Guests: players with no password, whose only key is their cookie."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts import actions, erasure, rates
from lobby.accounts.models import User
from lobby.errors import Conflict, TooFast, Unauthorized
from lobby.jobs import batches

CLEANED_AT_ONCE = 200


def welcome() -> bool:
    """Whether new guests are let in. A site with a club code is for its members."""
    return not settings.CLUB_CODE


def of(request: HttpRequest) -> User | None:
    user = request.user
    return user if isinstance(user, User) and user.is_guest else None


def create(name: str = "") -> User:
    """A new guest, with this valid name or else a number. Raises `Conflict` if it is not free."""
    if name:
        return _create(name)
    for candidate in _numbered_names():
        with suppress(Conflict):
            return _create(candidate)
    raise Conflict("name_taken", _("Somebody has this name already."))


@transaction.atomic
def _create(name: str) -> User:
    actions.claim_name(name)
    guest = User(username=name, is_guest=True, last_seen=clock.now())
    guest.set_unusable_password()
    guest.write()
    return guest


def _numbered_names() -> Iterator[str]:
    for digits in range(4, 16):
        lowest = 10 ** (digits - 1)
        yield _("Guest %(number)s") % {"number": lowest + secrets.randbelow(9 * lowest)}


@contextmanager
def player(request: HttpRequest, name: str = "") -> Iterator[User]:
    """Whoever is logged in, or a new guest, who is kept only if the block succeeds."""
    if isinstance(request.user, User):
        yield request.user
        return
    if not welcome():
        raise Unauthorized("members_only", _("This site is for members. Log in or sign up."))
    if not rates.has_room(request, "guest"):
        raise TooFast("too_fast", _("Too many new guests came from your address. Wait a little."))
    with transaction.atomic():
        guest = create(name)
        yield guest
    auth.login(request, guest)
    rates.count(request, "guest")


def clean_up() -> None:
    """Erase guests who have stayed away, and the sessions that have run out."""
    old = (
        User.objects.filter(is_guest=True)
        .alias(seen=Coalesce("last_seen", "date_joined"))
        .filter(seen__lt=clock.now() - timedelta(seconds=settings.GUEST_IDLE))
    )
    for (guest_id,) in batches.paced(list(old.values_list("pk", flat=True)[:CLEANED_AT_ONCE]), 1):
        # Asked again, since the guest may have come back while others were erased.
        if guest := old.filter(pk=guest_id).first():
            erasure.erase(guest)
    batches.delete(Session.objects.filter(expire_date__lt=timezone.now()))
