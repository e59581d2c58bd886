"""What sockets must follow: the end of a login, and who has become a spectator."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from lobby.accounts.models import User
from lobby.bus import publish
from lobby.contract import Json
from lobby.tables.core import spectators
from lobby.tables.models import Row, Table
from lobby.tables.signals import table_changed


@receiver(user_logged_out)
def close_at_logout(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user is not None and request.session.session_key:
        publish.log_out(user.pk, request.session.session_key)


@receiver(table_changed)
def list_spectators_anew(table: Table, rows: list[Row], before: Json, **_: Any) -> None:
    """Somebody who sits down stops watching, and somebody who gets up may stay to watch."""
    is_new = before.get("seq") == 0  # so that nobody can be watching yet
    if not is_new and any(row.cause in ("join", "leave") for row in rows):
        spectators.announce(table)
