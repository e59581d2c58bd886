"""Which notices a player wants by which channel, and in which language and time zone."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation

from lobby.accounts.models import User
from lobby.inbox.models import Kind, Preferences


def of(user_id: int) -> Preferences:
    return Preferences.objects.filter(user=user_id).first() or Preferences(user_id=user_id)


def has_confirmed(user: User, chosen: Preferences) -> bool:
    return bool(user.email) and chosen.confirmed_address == user.email


def gets_mail(user: User, chosen: Preferences) -> bool:
    return settings.MAIL_ENABLED and has_confirmed(user, chosen)


@transaction.atomic
def choose(user_id: int, channel: str, kinds: Iterable[str]) -> None:
    """These kinds go out by this channel, and no others."""
    chosen = Preferences.objects.select_for_update().get_or_create(user_id=user_id)[0]
    chosen.turned_off[channel] = sorted(set(Kind.values) - set(kinds))
    chosen.save(update_fields=["turned_off"])


def note_locale(user_id: int, language: str, zone: str = "") -> None:
    """Pushes and mails are written with no request at hand. With no zone, the last one stays."""
    known = {"language": language, **({"zone": zone} if zone else {})}
    if not Preferences.objects.filter(user=user_id, **known).exists():
        Preferences.objects.update_or_create(user_id=user_id, defaults=known)


@contextmanager
def locale_of(chosen: Preferences) -> Iterator[None]:
    with (
        translation.override(chosen.language or settings.LANGUAGE_CODE),
        timezone.override(chosen.zone or None),
    ):
        yield
