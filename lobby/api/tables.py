"""The API's routes for accounts and tables."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from ninja import Router

from lobby import clock
from lobby.api import schemas
from lobby.api.base import ERRORS, ApiRequest, answer
from lobby.contract import Json
from lobby.daily import actions as daily
from lobby.errors import Invalid
from lobby.tables import signals
from lobby.tables.actions import (
    declining,
    hosting,
    joining,
    leaving,
    moves,
    opening,
    ordering,
    presence,
    resigning,
    withdrawing,
)
from lobby.tables.core import access, banks, deadlines, offers, setup, state_cache
from lobby.tables.models import Status, Table
from lobby.tables.reading import history, queries
from lobby.taler import ledger

A_TABLE = {200: schemas.Table, **ERRORS}
NO_SHARE = schemas.Sitting(share="")
NO_FILL = schemas.Start(fill=False)

router = Router()


@router.get("me", response={200: schemas.Me, **ERRORS}, summary="Your name and Taler")
def me(request: ApiRequest) -> HttpResponse:
    return answer({"name": request.auth.username, "taler": ledger.balance(request.auth.pk)})


@router.get("offer", response={200: schemas.Offer, **ERRORS}, summary="A new deal's hash")
def offer(request: ApiRequest) -> HttpResponse:
    return answer(offers.offer()._asdict())


@router.get("tables", response={200: list[str], **ERRORS}, summary="Your unfinished tables")
def own_tables(request: ApiRequest) -> HttpResponse:
    return answer(list(queries.unfinished(request.auth).values_list("id", flat=True)))


@router.post("tables", response={201: schemas.Table, **A_TABLE}, summary="Open a table")
def open_table(request: ApiRequest, body: schemas.NewTable) -> HttpResponse:
    if body.mode == "daily":
        return _open_daily(request, body)
    clocks: dict[str, int | None] = {**body.clocks}
    if "clock" in body.model_fields_set:
        clocks["clock"] = body.clock
    chosen = setup.Setup(
        game=body.game,
        mode=body.mode,
        options=body.options or {},
        level=body.level,
        clocks=clocks,
        tempo=body.tempo,
        stake=body.stake or 0,
        listed=body.listed,
        invite=body.invite,
        days=body.days,
        bank=body.bank.model_dump() if body.bank else None,
        first=body.first,
        rated=body.rated,
        aids=body.aids,
        names=body.names,
    )
    return _shown(request, opening.open_table(request.auth, chosen, body.share, body.ticket), 201)


@router.get("tables/{table_id}", response=A_TABLE, summary="A table")
def read_table(request: ApiRequest, table_id: str) -> HttpResponse:
    table = access.watchable(table_id, request.auth.pk)
    if table.is_over and table.seat_of(request.auth.pk):
        signals.looked.send(Table, table=table, user_id=request.auth.pk)
    return _shown(request, table)


@router.post("tables/{table_id}/join", response=A_TABLE, summary="Sit down")
def join(request: ApiRequest, table_id: str, body: schemas.Sitting = NO_SHARE) -> HttpResponse:
    return _shown(request, joining.join(table_id, request.auth, body.share, by_api=True))


@router.post("tables/{table_id}/decline", response=A_TABLE, summary="Decline a kept seat")
def decline(request: ApiRequest, table_id: str) -> HttpResponse:
    return _shown(request, declining.decline(table_id, request.auth.pk))


@router.post("tables/{table_id}/withdraw", response=A_TABLE, summary="Withdraw an invitation")
def withdraw(request: ApiRequest, table_id: str, body: schemas.Withdrawal) -> HttpResponse:
    return _shown(request, withdrawing.withdraw(table_id, request.auth.pk, body.name))


@router.post("tables/{table_id}/leave", response=A_TABLE, summary="Get up, give up or leave")
def leave(request: ApiRequest, table_id: str) -> HttpResponse:
    return _shown(request, leaving.leave(table_id, request.auth.pk))


@router.post("tables/{table_id}/resign", response=A_TABLE, summary="Resign")
def resign(request: ApiRequest, table_id: str) -> HttpResponse:
    return _shown(request, resigning.resign(table_id, request.auth.pk))


@router.post("tables/{table_id}/start", response=A_TABLE, summary="Start, as the host")
def start(request: ApiRequest, table_id: str, body: schemas.Start = NO_FILL) -> HttpResponse:
    return _shown(request, hosting.start(table_id, request.auth.pk, body.fill))


@router.post("tables/{table_id}/moves", response=A_TABLE, summary="Make a move")
def move(request: ApiRequest, table_id: str, body: schemas.NewMove) -> HttpResponse:
    return _shown(request, moves.play(table_id, request.auth.pk, body.seq, body.move, by_api=True))


@router.post("tables/{table_id}/order", response=A_TABLE, summary="Leave a standing order")
def order(request: ApiRequest, table_id: str, body: schemas.Order) -> HttpResponse:
    return _shown(request, ordering.leave_order(table_id, request.auth.pk, body.order))


@router.get(
    "tables/{table_id}/record", response={200: schemas.Record, **ERRORS}, summary="The game so far"
)
def record(request: ApiRequest, table_id: str) -> HttpResponse:
    table = access.watchable(table_id, request.auth.pk)
    return answer(history.record(presence.note_request(table, request.auth.pk)))


def _open_daily(request: ApiRequest, body: schemas.NewTable) -> HttpResponse:
    info = setup.game_named(body.game).info
    if (
        body.options
        or body.clock
        or body.clocks
        or body.days is not None
        or (body.bank, body.first, body.rated, body.aids) != (None, "lot", True, True)
        or body.stake
        or body.invite
        or body.names
        or body.level not in (None, info.default_level)
    ):
        raise Invalid("bad_setting", _("A daily deal takes no options."))
    known = set(queries.unfinished(request.auth).values_list("id", flat=True))
    table = daily.play(request.auth, body.game)
    return _shown(request, table, 200 if table.id in known else 201)


def _shown(request: ApiRequest, table: Table, status: int = 200) -> HttpResponse:
    user_id = request.auth.pk
    return answer(described(presence.note_request(table, user_id), user_id), status)


def described(table: Table, user_id: int) -> Json:
    held = table.index_of(user_id)
    you = None if held is None else access.playing_seat(table, held)
    is_your_turn = (
        table.status == Status.RUNNING
        and you is not None
        and you == table.to_move
        and not table.seats[you].left
    )
    now = clock.seconds()
    banks.allow_for_downtime(table, now)
    deadline = deadlines.deadline(table, now)
    return {
        "id": table.id,
        "game": table.game,
        "mode": table.mode,
        "status": table.status,
        "seq": table.seq,
        "seats": [
            {
                "name": seat.name,
                "computer": seat.computer,
                "left": seat.left,
                "lost_by": seat.lost_by,
            }
            for seat in table.seats
        ],
        "you": you,
        "to_move": table.to_move,
        "legal": table.rules.legal(state_cache.state_of(table)) if is_your_turn else [],
        "view": state_cache.view_of(table),
        "result": table.result and {name: table.result[name] for name in ("ranks", "points")},
        "options": table.options,
        "clocks": table.clocks,
        "days": table.days or None,
        "deadline": deadline and clock.millis(deadline),
        "bank": banks.setting(table),
        "banks": banks.left_ms(table, now),
        "first": table.first,
        "rated": table.kind.is_rated and table.rated,
        "aids": table.aids,
        "end_reason": table.end_reason or None,
        "invited": [seat.name for seat in table.seats if not seat.ready and not table.is_over],
        "stake": table.stake,
        "practice": table.practice,
        "deal_hash": table.deal_hash,
    }
