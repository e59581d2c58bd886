"""Which notices a player wants by which channel, and in which language."""

from collections.abc import Iterable

from django.conf import settings
from django.db import transaction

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


def note_language(user_id: int, language: str) -> None:
    Preferences.objects.update_or_create(user_id=user_id, defaults={"language": language})
