"""The organiser's pages for one game, for withdrawing someone, and for calling it all off."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from lobby.accounts.models import User
from lobby.errors import Forbidden, Invalid, NotFound, Refused
from lobby.pages.table_form import Pick
from lobby.pages.tournaments import cards, contents, words
from lobby.pages.tournaments.page import readable, reader, show
from lobby.tournaments.actions import judging
from lobby.tournaments.models import Entrant, Entry
from lobby.tournaments.reading import overview, steps
from lobby.tournaments.reading.overview import GameView, Overview


class ResultForm(forms.Form):
    def __init__(self, game: GameView, data: Any = None) -> None:
        super().__init__(data)
        self.seats = range(len(game.names))
        hows = [("played", _("It was played")), ("unplayed", _("It was not played"))]
        self.fields["how"] = Pick(_("What happened"), hows, "played")
        for seat, name in enumerate(game.names):
            self.fields[f"score_{seat}"] = forms.IntegerField(
                label=name,
                required=False,
                min_value=-judging.HIGHEST_SCORE,
                max_value=judging.HIGHEST_SCORE,
                initial=game.scores[seat] if game.scores else None,
            )
        self.fields["winners"] = forms.TypedMultipleChoiceField(
            label=_("The win goes to"),
            choices=list(enumerate(game.names)),
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        self.fields["reason"] = forms.CharField(
            label=_("Reason"),
            help_text=_("Everyone can read it."),
            max_length=judging.REASON_LENGTH,
        )

    @property
    def score_fields(self) -> list[forms.BoundField]:
        return [self[f"score_{seat}"] for seat in self.seats]

    def clean(self) -> None:
        if self.cleaned_data.get("how") == "played":
            for field in self.score_fields:
                if self.cleaned_data.get(field.name, 0) is None:
                    self.add_error(field.name, _("A game that was played has a score for each."))

    def scores(self) -> list[int] | None:
        if self.cleaned_data["how"] != "played":
            return None
        return [self.cleaned_data[field.name] for field in self.score_fields]


def organiser(request: HttpRequest, view: Overview) -> User:
    user = reader(request)
    if user is None or not steps.powers(view, user).manages:
        raise Forbidden(
            "not_organiser", _("Only its organiser can change a tournament, until it is over.")
        )
    return user


@require_http_methods(["GET", "HEAD", "POST"])
@readable
def game(request: HttpRequest, view: Overview, game_id: int) -> HttpResponse:
    user = organiser(request, view)
    found = [(it, game) for it in view.rounds for game in it.games if game.id == game_id]
    if not found or found[0][1].is_bye:
        raise NotFound("no_such_game", _("This tournament has no such game."))
    round_, chosen = found[0]
    form = ResultForm(chosen, request.POST if request.method == "POST" else None)
    status = Invalid.status if form.is_bound else 200
    if form.is_valid():
        reason, winners = form.cleaned_data["reason"], form.cleaned_data["winners"]
        try:
            judging.correct(
                view.tournament.id, user, game_id, reason, scores=form.scores(), winners=winners
            )
            return redirect(view.tournament)
        except Refused as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    context = {
        "form": form,
        "round_name": words.round_name(view, round_.number),
        "card": cards.card(chosen, overview.live(view).get(game_id), round_.is_final),
        "corrects": steps.powers(view, user).corrects,
        "ends": steps.powers(view, user).ends(chosen),
    }
    return show(request, view, "game", status, **context)


@require_safe
@readable
def ask_whom_to_withdraw(request: HttpRequest, view: Overview) -> HttpResponse:
    context = {
        "withdraws": steps.powers(view, organiser(request, view)).withdraws,
        "entrants": _by_name(it for it in view.entrants if it.state == Entry.IN),
        "out": _by_name(contents.taken_out(view)),
    }
    return show(request, view, "withdraw", 200, **context)


def _by_name(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda it: it.name.casefold())


@require_safe
@readable
def ask_to_call_off(request: HttpRequest, view: Overview) -> HttpResponse:
    calls_off = steps.powers(view, organiser(request, view)).calls_off
    return show(request, view, "call_off", calls_off=calls_off)
