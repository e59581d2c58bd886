"""Table chat: saying, reporting and muting."""

import re
from collections.abc import Iterable
from functools import partial

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lobby import clock, limits
from lobby.accounts.models import Block, User
from lobby.bus import publish
from lobby.chat.models import Line, Mute, Report
from lobby.errors import Forbidden, Invalid, NotFound
from lobby.tables.core import access

LINES_SHOWN = 100
# Control characters, and those that would turn the direction of the text around them.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def say(table_id: str, user_id: int, text: str) -> None:
    table = access.watchable(table_id, user_id)
    user = User.objects.get(pk=user_id)
    if not user.is_active or (user.silenced_until and user.silenced_until > clock.now()):
        raise Forbidden("silenced", _("An admin has silenced you for a while."))
    if user.is_guest and table.seat_of(user_id) is None:
        raise Forbidden("not_seated", _("Guests can chat only at their own tables."))
    text = _clean(text)
    if not text:
        raise Invalid("empty", _("Write something first."))
    limits.spend(f"chat {user_id}", settings.CHAT_LINES_PER_TEN_SECONDS, seconds=10)
    line = Line.objects.create(table=table, user=user, text=text)
    blockers = list(Block.objects.filter(blocked=user).values_list("user", flat=True))
    transaction.on_commit(partial(publish.to_table, table_id, _message([line]), besides=blockers))


def lines_for(reader_id: int) -> QuerySet[Line]:
    """Without those of the people whom this reader blocks."""
    return Line.objects.exclude(user__in=Block.objects.filter(user=reader_id).values("blocked"))


def recent_message(table_id: str, reader_id: int = 0) -> str:
    lines = lines_for(reader_id).filter(table=table_id).select_related("user").order_by("-pk")
    return _message(reversed(lines[:LINES_SHOWN]))


def report(table_id: str, user_id: int, line_id: int, reason: str = "") -> None:
    line = Line.objects.filter(table=table_id, pk=line_id).first()
    if line is None:
        raise NotFound("no_such_line", _("There is no such line in this chat."))
    reason = _clean(reason)
    limits.spend(f"report {user_id}", settings.REPORTS_PER_MINUTE, seconds=60)
    Report.objects.get_or_create(line=line, reporter_id=user_id, defaults={"reason": reason})


def mute(user_id: int, other_id: int, on: bool) -> None:
    if not on:
        Mute.objects.filter(user=user_id, muted=other_id).delete()
    elif other_id != user_id and User.objects.filter(pk=other_id).exists():
        Mute.objects.get_or_create(user_id=user_id, muted_id=other_id)
    else:
        raise NotFound("no_such_player", _("There is no such player."))


def muted_by(user_id: int) -> list[int]:
    return list(Mute.objects.filter(user=user_id).values_list("muted", flat=True))


def _clean(text: str) -> str:
    text = UNPRINTABLE.sub(" ", text).strip()
    if len(text) > settings.CHAT_LENGTH:
        message = _("A line may have at most %(count)d characters.")
        raise Invalid("too_long", message % {"count": settings.CHAT_LENGTH})
    return text


def _message(lines: Iterable[Line]) -> str:
    described = [
        {
            "id": line.pk,
            "user": line.user_id,
            "name": line.user.username,
            "text": line.text,
            "at": clock.millis(line.at.timestamp()),
        }
        for line in lines
    ]
    return msgspec.json.encode({"t": "chat", "lines": described}).decode()
