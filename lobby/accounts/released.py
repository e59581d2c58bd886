"""The `post_save` receivers of release 0.1.0, for programs that call them. See `lobby.aliases`."""

from typing import Any

from lobby.accounts import actions, revocation, signals
from lobby.accounts.models import User


def at_new_password(instance: User, created: bool, **_: Any) -> None:
    if not created and getattr(instance, "_password", None) is not None:
        revocation.recheck_sockets(instance.pk)


def close_at_ban(instance: User, raw: bool, **_: Any) -> None:
    if not raw and not instance.is_active:
        actions.ban(instance)


def welcome_new_account(instance: User, raw: bool, update_fields: Any, **_: Any) -> None:
    if not raw and not instance.is_guest:
        signals.signed_up.send(User, user=instance)


def rename_seats(instance: User, created: bool, raw: bool, update_fields: Any, **_: Any) -> None:
    if not (created or raw or instance.deleted_at):
        signals.renamed.send(User, user=instance)


def follow_account(instance: User, created: bool, raw: bool, update_fields: Any, **_: Any) -> None:
    if not (created or raw):
        signals.standing_changed.send(User, user=instance)
