"""The replay page of a game that has ended, and what its script asks for."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from lobby import clock, limits
from lobby.accounts.models import User
from lobby.board.play_on import choices
from lobby.contract import Json
from lobby.records import fairness, referee
from lobby.records.errors import RecordError
from lobby.records.format import parse
from lobby.review import actions, master_reviews
from lobby.review.play_on import play_on as open_practice_table
from lobby.tables.core import access, messages, time_controls
from lobby.tables.models import Table
from lobby.tables.reading import history
from lobby.web.table_views import for_scripts, frame_context

# Each of these answers plays a whole game through.


@require_safe
@never_cache
def replay(request: HttpRequest, table_id: str) -> HttpResponse:
    user = request.user
    if not isinstance(user, User):
        return redirect(reverse("table", args=[table_id], query={"to": "replay"}))
    table = actions.replayable(table_id, user.pk)
    offered = ["frames", "record"]
    if not table.is_sealed:
        if table.rules.has_chance:
            offered.append("deal")
        if table.seat_of(user.pk) and not table.kind.at_one_device:
            offered += ["review", "play_on"] if table.rules.has_review else ["play_on"]
    if master_reviews.is_offered(table):
        offered += ["chances", "attempt"] if table.rules.master else ["chances"]
    context = frame_context(table, user, "lobby/replay.js")
    context["page_data"]["urls"] |= {
        name: reverse(f"replay_{name}", args=[table.id]) for name in offered
    }
    if not table.is_sealed:
        context["page_data"]["urls"]["analysis"] = reverse("analysis_table", args=[table.id])
    context["page_data"]["playOn"] = choices(table.rules.info, table.level, len(table.seats))
    context["lacks_master"] = table.rules.offers_master and table.rules.master is None
    return render(request, "review/replay.html", context)


@require_safe
@for_scripts
def frames(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    table = actions.replayable(table_id, user.pk)
    limits.spend(f"replay {user.pk}", settings.REPLAYS_PER_MINUTE, seconds=60)
    seats = messages.snapshot(table, clock.seconds())["seats"]
    film = {
        "frames": history.frames(table),
        "ending": _ending(table),
        # Who was absent at the end says nothing about earlier moves.
        "seats": [{"name": seat["name"], "computer": seat["computer"]} for seat in seats],
        "you": None if table.kind.at_one_device else table.index_of(user.pk),
        "mode": table.mode,
        "kind": asdict(table.kind),
        "time_control": time_controls.of(table).name,
    }
    return HttpResponse(msgspec.json.encode(film), content_type="application/json")


def _ending(table: Table) -> Json | None:
    """The row that ended a game which was not played out: somebody left, or it was aborted."""
    row = table.rows.order_by("seq").last()
    if row is None or row.move is not None or row.cause == "start":
        return None
    return messages.row_json(row)


@require_safe
@for_scripts
def record(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    table = actions.replayable(table_id, user.pk)
    disposition = content_disposition_header(True, f"speedtisch-{table.game}-{table.id}.json")
    return JsonResponse(history.record(table), headers={"Content-Disposition": disposition})


@require_safe
@for_scripts
def deal(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    """The revealed deal, each draw with its pile, and the fault that our own check finds."""
    table = actions.replayable(table_id, user.pk)
    if table.is_sealed:
        raise access.sealed(table, _("A daily deal can be verified once it has closed."))
    limits.spend(f"replay {user.pk}", settings.REPLAYS_PER_MINUTE, seconds=60)
    played = parse(history.record(table))
    draws: list[Json] = []

    def note(n: int, state: Any) -> None:
        if n >= table.first_draw:
            draws.append({"n": n, "item": played.draws[n], "pile": played.rules.pile(state)})

    with suppress(RecordError):
        referee.replay(played, note)
    fault = None
    try:
        fairness.check_deal(played)
    except RecordError as error:
        fault = str(error)
    return JsonResponse({**played.deal, "draws": draws, "fault": fault})


@require_http_methods(["GET", "POST"])
@for_scripts
def review(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    ask = actions.request if request.method == "POST" else actions.progress
    return JsonResponse({"review": ask(table_id, user.pk)})


@require_POST
@for_scripts
def play_on(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    number = 0
    with suppress(ValueError):
        number = int(request.POST.get("number", ""))
    share, ticket = request.POST.get("share", ""), request.POST.get("ticket", "")
    table = open_practice_table(
        table_id, user, number, share, ticket, request.POST.get("level", "")
    )
    return JsonResponse({"url": table.get_absolute_url()})
