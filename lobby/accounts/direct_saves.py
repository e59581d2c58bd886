"""`User.save`, for Django's own commands and for programs that set a player's fields themselves.

The site's own code calls `actions`. A direct save has the same effects, but checks no name.
"""

from typing import Any

from django.db import transaction

from lobby.accounts import actions, revocation, signals
from lobby.accounts.models import User

FIELDS_WITH_EFFECTS = ("username", "password", "is_active", "is_guest", "is_bot")


def save(user: User, **options: Any) -> None:
    written = options.get("update_fields")
    fields = [name for name in FIELDS_WITH_EFFECTS if written is None or name in written]
    if not fields:
        user.write(**options)
        return
    # Django sets this in `set_password`, but not when it only upgrades the hash.
    has_new_password = "password" in fields and getattr(user, "_password", None) is not None
    with transaction.atomic():
        locked = User.objects.select_for_update(no_key=True)
        stored = None if user.pk is None else locked.filter(pk=user.pk).first()
        if stored:
            # An object that was read before a ban must not bring the old logins back.
            user.login_generation = stored.login_generation
        user.write(**options)
        if stored is None:
            if not user.is_guest:
                signals.signed_up.send(User, user=user)
            return
        _apply_effects(user, {it for it in fields if getattr(user, it) != getattr(stored, it)})
        if has_new_password:
            revocation.recheck_sockets(user.pk)


def _apply_effects(user: User, changed: set[str]) -> None:
    if "is_guest" in changed and not user.is_guest:
        signals.signed_up.send(User, user=user)
    if "username" in changed:
        signals.renamed.send(User, user=user)
    if "is_active" in changed:
        (actions.lift_ban if user.is_active else actions.ban)(user)
    elif changed & {"is_guest", "is_bot"}:
        signals.standing_changed.send(User, user=user)
