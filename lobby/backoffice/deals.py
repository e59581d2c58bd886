"""The admin's pages for daily deals and their results. An open deal's secret is on none."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from lobby.accounts.models import User
from lobby.backoffice.base import ObjectAction, Outcome, ReadOnlyAdmin, link, list_address
from lobby.backoffice.tables import SEALED
from lobby.contract import games
from lobby.daily import actions
from lobby.daily.models import Attempt, Deal


class StrikeForm(forms.Form):
    reason = forms.CharField(label=_("Reason"), help_text=_("The player sees it."), max_length=200)


def strike(admin: User, attempt: Attempt, reason: str) -> Outcome:
    actions.strike(attempt, reason)
    return Outcome(
        _("The result is struck: %(reason)s") % {"reason": reason}, concerns=attempt.user
    )


def restore(admin: User, attempt: Attempt) -> Outcome:
    actions.restore(attempt)
    return Outcome(str(_("The result is back on the day's list.")), concerns=attempt.user)


class DealAdmin(ReadOnlyAdmin):
    list_display = ("day", "game", "scenario", "closed", "results")
    list_filter = ("game",)
    ordering = ("-day", "game")
    fields = (*list_display, "closes_at", "hash", "seed")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return Deal.objects.annotate(attempt_count=Count("attempts"))

    @admin.display(description=_("scenario"))
    def scenario(self, deal: Deal) -> str:
        labels = deal.rules.describe(deal.options) if deal.game in games() else []
        return ", ".join(map(str, labels)) or "–"

    @admin.display(description=_("closed"), boolean=True)
    def closed(self, deal: Deal) -> bool:
        return deal.is_closed

    @admin.display(description=_("Daily results"))
    def results(self, deal: Any) -> str:
        text = _("Show all (%(count)d)") % {"count": deal.attempt_count}
        return link(list_address(Attempt, deal=deal.pk), text)

    @admin.display(description=_("Hash"))
    def hash(self, deal: Deal) -> str:
        return format_html("<code>{}</code>", deal.hash)

    @admin.display(description=_("Seed"))
    def seed(self, deal: Deal) -> str:
        revealed = deal.revealed
        return format_html("<code>{}</code>", revealed["seed"]) if revealed else str(SEALED)


class AttemptAdmin(ReadOnlyAdmin):
    list_display = ("user", "deal", "outcome", "points", "advice", "struck_for")
    list_filter = ("deal__game", "outcome")
    list_select_related = ("user", "deal")
    linked_by = ("deal", "user")
    ordering = ("-deal", "-points", "advice")
    search_fields = ("user__username",)
    fields = (*list_display, "table")
    object_actions = (
        ObjectAction(
            "strike",
            _("Strike the result"),
            _("It goes off the day's list. The player gets no new first attempt."),
            "daily.change_attempt",
            strike,
            lambda admin, attempt: not attempt.struck_for,
            StrikeForm,
        ),
        ObjectAction(
            "restore",
            _("Restore the result"),
            _("It returns to the day's list."),
            "daily.change_attempt",
            restore,
            lambda admin, attempt: bool(attempt.struck_for),
        ),
    )
