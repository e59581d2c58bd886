"""Founding a tournament, from a preset, and changing it afterwards."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.contract import games
from lobby.errors import Invalid, NotFound, Refused
from lobby.pages.tournaments import presets
from lobby.pages.tournaments.forms import ChangeForm, DuplicateForm, PairedForm
from lobby.pages.tournaments.judging import organiser
from lobby.pages.tournaments.page import readable, show
from lobby.tournaments.actions import founding
from lobby.tournaments.reading.overview import Overview


@require_safe
@own
def choose(request: HttpRequest, user: User) -> HttpResponse:
    return render(request, "tournaments/presets.html", {"presets": presets.on_offer().values()})


@require_http_methods(["GET", "HEAD", "POST"])
@own
def new(request: HttpRequest, user: User, preset: str, slug: str) -> HttpResponse:
    chosen = presets.on_offer().get(preset)
    info = next((it for it in chosen.games if it.slug == slug), None) if chosen else None
    if chosen is None or info is None:
        raise NotFound("no_such_preset", _("There is no such kind of tournament."))
    if user.is_guest:
        return redirect("tournament_new")
    kind = DuplicateForm if chosen.is_duplicate else PairedForm
    form = kind(info, request.POST if request.method == "POST" else None, chosen.initial)
    status = Invalid.status if form.is_bound else 200
    if form.is_valid():
        try:
            return redirect(founding.create(user, form.plan()))
        except Refused as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    context = {"preset": chosen, "info": info, "game": games()[slug], "form": form}
    return render(request, "tournaments/new.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@readable
def edit(request: HttpRequest, view: Overview) -> HttpResponse:
    user = organiser(request, view)
    form = ChangeForm(view.tournament, request.POST if request.method == "POST" else None)
    status = Invalid.status if form.is_bound else 200
    if form.is_valid():
        try:
            return redirect(founding.edit(view.tournament.id, user, **form.changes()))
        except Refused as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    return show(request, view, "edit", status, form=form)
