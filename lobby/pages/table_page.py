"""The page of a table. What happens at it goes over the socket."""

import segno
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lobby.accounts import relations
from lobby.accounts.models import User
from lobby.jobs import compiling
from lobby.pages import wording
from lobby.pages.challenges import at_tables
from lobby.pages.invitation import invitation, needs_an_account
from lobby.pages.tournaments.at_tables import tournament_at
from lobby.tables.core import access, offers, standing_orders
from lobby.tables.models import Status, Table
from lobby.tables.reading import queries
from lobby.web import table_views
from lobby.web.address import site_url


@require_safe
@never_cache
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    if not isinstance(request.user, User):
        return invitation(request, table_id)
    table = access.watchable(table_id, request.user.pk)
    if refusal := at_tables.why_turned_away(table, request.user):
        messages.info(request, refusal.message)
        return redirect("hall", table.game)
    if needs_an_account(table, request.user):
        return invitation(request, table_id)
    context = table_views.frame_context(table, request.user, "lobby/table.js")
    context["page_data"] |= {
        "firstGame": not queries.finished(request.user).filter(game=table.game).exists(),
        "push": ("on" if settings.PUSH_ENABLED else "off") if table.days else None,
        "hasOrders": bool(standing_orders.offered(table)),
        "mayStake": not (request.user.is_guest or request.user.is_bot),
        "friends": sorted(relations.friend_ids(request.user.pk)),
        "panels": [reverse(name, args=[table.id]) for name in settings.END_BOARD_PANELS],
    }
    context["page_data"]["urls"]["master"] = reverse("table_master", args=[table.id])
    # The tour leads there, but only from a table at which nobody would be left waiting.
    if table.rules.lessons and table.kind.has_advice:
        context["page_data"]["urls"]["lessons"] = reverse("lessons", args=[table.game])
    if table.rules.has_picture:
        context["page_data"]["urls"]["picture"] = reverse("table_picture", args=[table.id])
    if tournament := tournament_at(table):
        context["tournament"] = context["page_data"]["tournament"] = tournament
        context["page_data"]["urls"]["hall"] = tournament["url"]
    if table.status == Status.WAITING:
        link = site_url(request) + table.get_absolute_url()
        context |= {
            "labels": wording.settings(table),
            "invitation": link,
            "qr_code": segno.make_qr(link).svg_data_uri(light="#fff", border=3, omitsize=True),
            "cover": static(f"{table.game}/cover.svg"),
            **at_tables.waiting_room_context(table, request.user),
        }
    return render(request, "tables/table.html", {**context, "chat_length": settings.CHAT_LENGTH})


@require_safe
@table_views.for_scripts
def rules(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    game = access.watchable(table_id, user.pk).rules
    context = {"game": game, "info": game.info, "fragment": f"{game.info.slug}/rules.html"}
    return render(request, "tables/rules.html", context)


@require_safe
@table_views.for_scripts
def master(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    """Why the master is slow to move, if it is for more than thinking."""
    game = access.watchable(table_id, user.pk).rules
    return JsonResponse({"compiling": compiling.keeps_tables_waiting(game)})


@require_safe
@table_views.for_scripts
def next_offer(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    """The hash of the deal that follows this table, which a browser sees before it adds a share."""
    table = access.watchable(table_id, user.pk)
    answer = offers.offer()._asdict()
    if rematch := Table.objects.filter(pk=table.rematch_id, status=Status.WAITING).first():
        answer["rematch_hash"] = rematch.deal_hash
    return JsonResponse(answer)
