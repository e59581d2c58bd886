"""The admin's pages for tables: finding one, reading its log, and aborting it."""

import json
import re
from datetime import UTC, datetime
from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from lobby.accounts import names
from lobby.accounts.models import User
from lobby.backoffice.base import ObjectAction, Outcome, ReadOnlyAdmin, address, link, list_address
from lobby.chat.models import Line
from lobby.contract import games
from lobby.tables.actions import aborting
from lobby.tables.core import banks
from lobby.tables.models import Player, Row, Table
from lobby.taler import ledger
from lobby.taler.models import Transfer

ROWS_A_PAGE = 200
MOST_LINK_PARTS = 20
FAILING = Q(failures__gt=0, due_at__isnull=False)
SEALED = _("This is hidden until the deal has closed, from admins too.")


class FailingFilter(admin.SimpleListFilter):
    title = _("jobs")
    parameter_name = "jobs"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("failing", _("Failing tables"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(FAILING) if self.value() == "failing" else queryset


class GameFilter(admin.SimpleListFilter):
    """Django's own would read every table to learn which games there are."""

    title = _("game")
    parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(slug, slug) for slug in games()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        game = self.value()
        return queryset.filter(game=game.replace("\0", "")) if game else queryset


def abort(admin: User, table: Table) -> Outcome:
    aborted = aborting.abort(table.id)
    if aborted.payouts:
        return Outcome(
            str(_("The table is aborted. Its pot had been paid already, and stays paid."))
        )
    if not aborted.stake:
        return Outcome(str(_("The table is aborted.")))
    return Outcome(str(_("The table is aborted, and its pot has gone back to the players.")))


class TableAdmin(ReadOnlyAdmin):
    list_display = ("id", "game", "mode", "status", "who", "stake", "created_at", "failures")
    list_filter = (FailingFilter, "status", "mode", GameFilter)
    linked_by = ("players__user",)
    ordering = ("-created_at",)
    sortable_by = ("created_at",)  # Any other order would read every table.
    search_fields = ("id",)
    search_help_text = _("By a table's id or link, or by a player's name.")
    fieldsets = (
        (None, {"fields": ("game", "mode", "status", "seating", "created_at", "ended_at", "more")}),
        (_("Settings"), {"fields": ("chosen", "level", "tempo", "listed", "stake", "pot", "hash")}),
        (_("Jobs"), {"fields": ("failures", "failure")}),
    )
    object_actions = (
        ObjectAction(
            "abort",
            _("Abort the table"),
            _("The game ends with no result. Every stake that is still in the pot is returned."),
            "tables.change_table",
            abort,
            lambda admin, table: not table.is_over,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).defer("state")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if term := search_term.strip():
            named = User.objects.filter(name_key__contains=names.key(term))
            seated = Player.objects.filter(user__in=named).values("table")
            # Any part of a link may be the id: /tables/ID/replay/?move=3
            parts = re.split(r"[/?#\s]", term)[:MOST_LINK_PARTS]
            queryset = queryset.filter(
                pk__in=Table.objects.filter(pk__in=parts).values("pk").union(seated)
            )
        return queryset, False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.log_view)
        return [path("<path:object_id>/log/", view, name="tables_table_log"), *super().get_urls()]

    def log_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        table = self.viewable(request, object_id)
        context = self.page_context(request, table, _("The table's log"))
        if table.is_sealed:
            return render(request, "backoffice/log.html", {**context, "sealed": SEALED}, status=403)
        page = Paginator(table.rows.order_by("seq"), ROWS_A_PAGE).get_page(request.GET.get("page"))
        start = table.rows.filter(cause="start").values_list("seq", flat=True).first()
        rows = [_described(table, row, start) for row in page]
        return render(request, "backoffice/log.html", {**context, "page": page, "rows": rows})

    @admin.display(description=_("players"))
    def who(self, table: Table) -> str:
        return ", ".join(seat.name for seat in table.seats if seat.user is not None)

    @admin.display(description=_("seats"))
    def seating(self, table: Table) -> str:
        seats = []
        for index, seat in enumerate(table.seats):
            name = link(address(User, seat.user), seat.name) if seat.user else seat.name
            notes = [
                (seat.user is None, _("computer")),
                (seat.is_leaver, _("has left")),
                (seat.lost_by == "resigned", _("has resigned")),
                (seat.lost_by == "out_of_time", _("ran out of time")),
                (index == table.to_move, _("to move")),
            ]
            said = [str(note) for holds, note in notes if holds]
            if table.result:
                values = {name: table.result[name][index] for name in ("ranks", "points")}
                said.append(_("place %(ranks)d, %(points)d points") % values)
            seats.append((index, name, f"({', '.join(said)})" if said else ""))
        return format_html_join("", "<div>{}: {} {}</div>", seats)

    @admin.display(description=_("options"))
    def chosen(self, table: Table) -> str:
        match = {"bank": banks.setting(table), "first": table.first, "aids": table.aids}
        chosen = {**table.options, **table.clocks, **(match if table.kind.with_people else {})}
        return format_html("<code>{}</code>", json.dumps(chosen))

    @admin.display(description=_("Hash"))
    def hash(self, table: Table) -> str:
        return format_html("<code>{}</code>", table.deal_hash)

    @admin.display(description=_("last failure"))
    def failure(self, table: Table) -> str:
        if table.last_failure and table.is_sealed:
            return str(SEALED)
        return format_html("<pre>{}</pre>", table.last_failure) if table.last_failure else "–"

    @admin.display(description=_("see also"))
    def more(self, table: Table) -> str:
        links = [
            link(reverse("admin:tables_table_log", args=[table.id]), _("The table's log")),
            link(list_address(Line, table=table.id), _("Chat lines")),
            link(list_address(Transfer, q=ledger.pot(table.id)), _("Transfers")),
        ]
        return format_html_join(" · ", "{}", ((each,) for each in links))


def _described(table: Table, row: Row, start: int | None) -> dict[str, Any]:
    # Seats are drawn by lot at the start, so an earlier row's number names nobody.
    is_seated = start is not None and row.seq > start and row.seat is not None
    return {
        "row": row,
        "at": datetime.fromtimestamp(row.at, UTC),
        "name": table.seats[row.seat or 0].name if is_seated else "",
        "move": "" if row.move is None else json.dumps(row.move),
        "events": [json.dumps(event) for event in row.events],
    }
