"""The admin's pages for chat lines, and for the reports about them."""

from dataclasses import replace
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from lobby.accounts.models import User
from lobby.backoffice import sanctions
from lobby.backoffice.base import ObjectAction, Outcome, ReadOnlyAdmin, address, address_of, link
from lobby.chat.models import Line, Report
from lobby.tables.models import Table

LINES_AROUND = 8
HANDLES_REPORTS = "chat.change_report"
DELETED_ACCOUNT = _("a deleted account")
DELETED_LINE = _("The line was removed with its writer's account.")


def settle(admin: object, report: Report) -> Outcome:
    """Handles all reports of the same line at once."""
    same = Q(line=report.line_id) if report.line_id else Q(pk=report.pk)
    Report.objects.filter(same).update(handled=True)
    return Outcome(str(_("The report is marked as handled.")))


def for_the_writer(action: ObjectAction, label: Any) -> ObjectAction:
    """A player's action as a button on a report, which it also settles."""

    def run(admin: User, report: Report, **fields: Any) -> Outcome:
        assert report.line
        outcome = action.run(admin, report.line.user, **fields)
        message = f"{outcome.message} {settle(admin, report).message}"
        return Outcome(message, concerns=report.line.user)

    def applies(admin: User, report: Report) -> bool:
        return report.line is not None and action.applies(admin, report.line.user)

    return replace(action, label=label, run=run, applies=applies)


def against_the_writer(deed: ObjectAction, label: Any) -> ObjectAction:
    """`for_the_writer`, as release 0.1.0 named it and its argument."""
    return for_the_writer(deed, label)


class LineAdmin(ReadOnlyAdmin):
    list_display = ("at", "writer", "text", "place")
    list_select_related = ("user",)
    linked_by = ("user", "table")
    ordering = ("-pk",)
    search_fields = ("text", "user__username")
    fields = list_display

    @admin.display(description=_("player"))
    def writer(self, line: Line) -> str:
        return link(address_of(line.user), line.user.username)

    @admin.display(description=_("table"))
    def place(self, line: Line) -> str:
        return link(address(Table, line.table_id), line.table_id)


class ReportAdmin(ReadOnlyAdmin):
    list_display = ("excerpt", "writer", "reported_by", "reason", "at", "handled")
    list_filter = ("handled",)
    list_select_related = ("line__user", "reporter")
    ordering = ("handled", "-pk")
    search_fields = ("line__text", "line__user__username", "reporter__username")
    fields = ("writer", "conversation", "place", "reported_by", "reason", "at", "handled")
    actions = ("mark_handled",)
    object_actions = (
        for_the_writer(sanctions.SILENCE, _("Silence the writer")),
        for_the_writer(sanctions.BAN, _("Ban the writer")),
        ObjectAction(
            "handled",
            _("Mark as handled"),
            _("Nothing happens to the writer."),
            HANDLES_REPORTS,
            settle,
            lambda admin, report: not report.handled,
        ),
    )

    def has_handle_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(HANDLES_REPORTS)

    @admin.action(description=_("Mark as handled"), permissions=["handle"])
    def mark_handled(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for report in reports:
            self.log_change(request, report, settle(request.user, report).message)

    @admin.display(description=_("chat line"))
    def excerpt(self, report: Report) -> str:
        return Truncator(report.line.text).chars(80) if report.line else str(DELETED_LINE)

    @admin.display(description=_("written by"))
    def writer(self, report: Report) -> str:
        return _player(report.line.user if report.line else None)

    @admin.display(description=_("reported by"))
    def reported_by(self, report: Report) -> str:
        return _player(report.reporter)

    @admin.display(description=_("table"))
    def place(self, report: Report) -> str:
        return link(address(Table, report.table_id), report.table_id) if report.table_id else "–"

    @admin.display(description=_("conversation"))
    def conversation(self, report: Report) -> str:
        lines = Line.objects.filter(table=report.table_id or "").select_related("user")
        earlier = Q(pk__lt=report.line_id) if report.line else Q(at__lt=report.at)
        before = lines.filter(earlier).order_by("-pk")[:LINES_AROUND]
        onward = lines.exclude(earlier).order_by("pk")[: LINES_AROUND + 1]
        shown = format_html_join(
            "",
            '<div class="{}"><b><bdi>{}</bdi>:</b> <bdi>{}</bdi></div>',
            (
                ("said reported" if line == report.line else "said", line.user.username, line.text)
                for line in (*list(before)[::-1], *onward)
            ),
        )
        if report.line:
            return shown
        return format_html('<div class="said reported">{}</div>{}', DELETED_LINE, shown)


def _player(user: User | None) -> str:
    return link(address_of(user), user.username) if user else str(DELETED_ACCOUNT)
