"""The admin's pages for chat lines, and for the reports about them."""

from dataclasses import replace
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from lobby.accounts.models import User
from lobby.backoffice import sanctions
from lobby.backoffice.base import Deed, Done, ReadOnlyAdmin, address, address_of, link
from lobby.chat.models import Line, Report
from lobby.tables.models import Table

LINES_AROUND = 8
HANDLES_REPORTS = "chat.change_report"


def settle(admin: object, report: Report) -> Done:
    """One answer serves all who reported the same line."""
    Report.objects.filter(line=report.line_id).update(handled=True)
    return Done(str(_("The report is marked as handled.")))


def against_the_writer(deed: Deed, label: Any) -> Deed:
    def run(admin: User, report: Report, **fields: Any) -> Done:
        done = deed.run(admin, report.line.user, **fields)
        return Done(f"{done.message} {settle(admin, report).message}")

    return replace(
        deed,
        label=label,
        run=run,
        applies=lambda admin, report: deed.applies(admin, report.line.user),
    )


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
    deeds = (
        against_the_writer(sanctions.SILENCE, _("Silence the writer")),
        against_the_writer(sanctions.BAN, _("Ban the writer")),
        Deed(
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
        return Truncator(report.line.text).chars(80)

    @admin.display(description=_("written by"))
    def writer(self, report: Report) -> str:
        return link(address_of(report.line.user), report.line.user.username)

    @admin.display(description=_("reported by"))
    def reported_by(self, report: Report) -> str:
        return link(address_of(report.reporter), report.reporter.username)

    @admin.display(description=_("table"))
    def place(self, report: Report) -> str:
        return link(address(Table, report.line.table_id), report.line.table_id)

    @admin.display(description=_("conversation"))
    def conversation(self, report: Report) -> str:
        lines = Line.objects.filter(table=report.line.table_id).select_related("user")
        before = lines.filter(pk__lt=report.line_id).order_by("-pk")[:LINES_AROUND]
        onward = lines.filter(pk__gte=report.line_id).order_by("pk")[: LINES_AROUND + 1]
        return format_html_join(
            "",
            '<div class="{}"><b><bdi>{}</bdi>:</b> <bdi>{}</bdi></div>',
            (
                ("said reported" if line == report.line else "said", line.user.username, line.text)
                for line in (*list(before)[::-1], *onward)
            ),
        )
