"""The admin's page for tournaments. Results are corrected on a tournament's own page."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from lobby.accounts.models import User
from lobby.backoffice.base import ObjectAction, Outcome, ReadOnlyAdmin, address, link, list_address
from lobby.backoffice.tables import GameFilter
from lobby.taler import ledger
from lobby.taler.models import Transfer
from lobby.tournaments.actions import closing, founding
from lobby.tournaments.core import access, plans
from lobby.tournaments.models import Tournament
from lobby.tournaments.reading import overview


class RenameForm(forms.Form):
    name = forms.CharField(label=_("New name"), max_length=plans.NAME_LENGTH)


def call_off(admin: User, tournament: Tournament) -> Outcome:
    closing.call_off(tournament.id, admin)
    return Outcome(str(_("The tournament is called off, and any fees are returned.")))


def take_down(admin: User, tournament: Tournament, name: str) -> Outcome:
    founding.edit(tournament.id, admin, name=name, text="", listed=False)
    message = _("“%(name)s” is renamed, has lost its text, and is no longer listed.")
    return Outcome(message % {"name": tournament.name}, concerns=tournament.organiser)


class TournamentAdmin(ReadOnlyAdmin):
    list_display = ("name", "game", "format", "status", "organiser", "size", "pot", "created_at")
    list_filter = ("status", "format", GameFilter)
    list_select_related = ("organiser",)
    ordering = ("-created_at",)
    search_fields = ("name", "=id", "organiser__username")
    search_help_text = _("By a tournament's name or id, or by its organiser.")
    fields = (
        *("name", "text", "organiser", "game", "format", "status", "listed", "page"),
        *("fee", "pot", "transfers", "standings", "tools", "corrections", "created_at", "ended_at"),
    )
    object_actions = (
        ObjectAction(
            "call_off",
            _("Call off the tournament"),
            _("It ends with no prizes, and every fee is returned. Running games are played on."),
            access.ADMINS_PERMISSION,
            call_off,
            lambda admin, tournament: not tournament.is_over,
        ),
        ObjectAction(
            "take_down",
            _("Take down its words"),
            _("It gets another name, loses its text, and is no longer listed. Play goes on."),
            access.ADMINS_PERMISSION,
            take_down,
            form=RenameForm,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return Tournament.objects.annotate(entrant_count=Count("entrants"))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return super().get_search_results(request, queryset, search_term.replace("\0", ""))

    @admin.display(description=_("Entrants"))
    def size(self, tournament: Any) -> int:
        return int(tournament.entrant_count)

    @admin.display(description=_("Its page"))
    def page(self, tournament: Tournament) -> str:
        return link(tournament.get_absolute_url(), tournament.get_absolute_url())

    @admin.display(description=_("Correct, end or withdraw"))
    def tools(self, tournament: Tournament) -> str:
        if tournament.is_over:
            return "–"
        withdrawing = reverse("tournament_withdrawing", args=[tournament.id])
        links = [link(withdrawing, _("Withdraw someone"))]
        for it in overview.of(tournament.id).rounds:
            name = _("Round %(round)d") % {"round": it.number}
            for game in (each for each in it.games if not each.is_bye):
                path = reverse("tournament_game", args=[tournament.id, game.id])
                links.append(link(path, f"{name}: {', '.join(game.names)}"))
        return format_html_join("", "<div>{}</div>", zip(links))

    @admin.display(description=_("Fees and prizes"))
    def transfers(self, tournament: Tournament) -> str:
        account = ledger.tournament(tournament.id)
        return link(list_address(Transfer, q=account), account) if tournament.fee else "–"

    @admin.display(description=_("Standings"))
    def standings(self, tournament: Tournament) -> str:
        lines = [
            (it.rank, link(address(User, pk), it.name) if (pk := it.entrant.user_id) else it.name)
            for it in overview.of(tournament.id).standings
        ]
        return format_html_join("", "<div>{}. {}</div>", lines) or "–"

    @admin.display(description=_("Corrections"))
    def corrections(self, tournament: Tournament) -> str:
        lines = [
            (_("Round %(round)d") % {"round": it.pairing.round.number}, it.by or "–", it.reason)
            for it in overview.of(tournament.id).corrections
        ]
        return format_html_join("", "<div>{}, {}: {}</div>", lines) or "–"
