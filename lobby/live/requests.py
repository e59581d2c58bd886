"""What a socket may ask, and what is done for it. docs/socket.md describes each message."""

from typing import Annotated, Any, TypeAlias

import msgspec
from django.utils.translation import gettext as _

from lobby import limits
from lobby.accounts import blocking
from lobby.accounts.models import User
from lobby.chat import actions as chat
from lobby.contract import Json
from lobby.errors import Unauthorized
from lobby.tables.actions import (
    advice,
    declining,
    hosting,
    joining,
    leaving,
    looking,
    ordering,
    pausing,
    rematch,
    resigning,
    stand_in,
    waking,
)

Number: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]


class Sync(msgspec.Struct, tag="sync", tag_field="t"):
    after: Number = 0


class Move(msgspec.Struct, tag="move", tag_field="t"):
    seq: int
    move: Any


class Ping(msgspec.Struct, tag="ping", tag_field="t"):
    at: float = 0


class Alive(msgspec.Struct, tag="alive", tag_field="t"):
    n: int


class Follow(msgspec.Struct, tag="follow", tag_field="t"):
    parts: Annotated[list[str], msgspec.Meta(max_length=16)] = []
    hall: str = ""
    tournament: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{0,32}$")] = ""


class Act(msgspec.Struct, tag="act", tag_field="t"):
    do: str
    share: str = ""
    ticket: str = ""
    fill: bool = False
    on: bool = True
    seat: int = -1
    text: str = ""
    line: Number = 0
    reason: str = ""
    user: Number = 0
    seq: Number = 0
    order: str = ""


Request: TypeAlias = Sync | Move | Ping | Alive | Follow | Act


def read(message: object) -> Request:
    # msgspec keeps what it has worked out about a class, but not about a union.
    tag = message.get("t") if isinstance(message, dict) else None
    kind: Any = Move if tag == "move" else Alive if tag == "alive" else Request
    try:
        request: Request = msgspec.convert(message, kind)
    except msgspec.ValidationError as error:
        raise limits.malformed(error) from error
    return request


def perform(act: Act, table_id: str, user_id: int) -> Json | None:
    match act.do:
        case "join":
            joining.join(table_id, _user(user_id), act.share)
        case "leave":
            leaving.leave(table_id, user_id)
        case "resign":
            resigning.resign(table_id, user_id)
        case "get_up":
            leaving.get_up(table_id, user_id)
        case "decline":
            declining.decline(table_id, user_id)
        case "start":
            hosting.start(table_id, user_id, act.fill)
        case "free_seat":
            hosting.free_seat(table_id, user_id, act.seat)
        case "here":
            waking.here(table_id, user_id)
        case "pause":
            pausing.pause(table_id, user_id, act.on)
        case "refuse_pause":
            pausing.refuse(table_id, user_id)
        case "stand_in":
            stand_in.agree_to_stand_in(table_id, user_id, act.seat)
        case "dismiss":
            waking.dismiss_notice(table_id, user_id)
        case "look":
            return looking.look(table_id, user_id, act.seq, act.line)
        case "orders":
            return ordering.choices(table_id, user_id)
        case "order":
            ordering.leave_order(table_id, user_id, act.order)
        case "rematch":
            return {"table": rematch.rematch(table_id, _user(user_id), act.share, act.ticket).id}
        case "decline_rematch":
            rematch.decline(table_id, user_id)
        case "advice":
            return advice.advise(table_id, user_id)
        case "say":
            chat.say(table_id, user_id, act.text)
        case "report":
            chat.report(table_id, user_id, act.line, act.reason)
        case "mute":
            chat.mute(user_id, act.user, act.on)
        case "block":
            blocking.block(_user(user_id), act.user)
        case _:
            raise limits.malformed("`do` names no action")
    return None


def _user(user_id: int) -> User:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if user is None:
        raise Unauthorized("unauthorized", _("Log in, or send a valid token."))
    return user
