"""Everything that the site holds about a player."""

from typing import Any, cast

from lobby.accounts import signals
from lobby.accounts.models import User


def data_of(user: User) -> dict[str, Any]:
    data: dict[str, Any] = {
        "account": {
            "id": user.pk,
            "name": user.username,
            "email": user.email,
            "guest": user.is_guest,
            "bot": user.is_bot,
            "joined": user.date_joined,
            "last_login": user.last_login,
            "last_seen": user.last_seen,
            "silenced_until": user.silenced_until,
        },
        "tokens": list(user.tokens.order_by("pk").values("label", "created_at")),
    }
    for _receiver, sections in signals.exporting.send(User, user=user):
        data.update(cast("dict[str, Any]", sections))
    return data
