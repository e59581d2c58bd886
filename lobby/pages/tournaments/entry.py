"""Joining a tournament, also as a new guest, and the question before withdrawing from it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from lobby.accounts import guests
from lobby.accounts.forms import GuestForm
from lobby.errors import Invalid, Refused
from lobby.pages.tournaments.page import readable, reader, show
from lobby.tournaments.actions import entering
from lobby.tournaments.models import Entry
from lobby.tournaments.reading.overview import Overview


@require_http_methods(["GET", "HEAD", "POST"])
@readable
def join(request: HttpRequest, view: Overview) -> HttpResponse:
    """Only a form joins, since a mere link must not take a fee."""
    tournament, name = view.tournament, ""
    if not reader(request):
        takes_guests = not tournament.fee and not tournament.is_duplicate
        form = GuestForm(request.POST or None) if takes_guests else None
        if not form or not form.is_valid():
            status = Invalid.status if request.method == "POST" else 200
            return show(request, view, "join", status, form=form)
        name = form.cleaned_data["name"]
    if request.method == "POST":
        try:
            with guests.player(request, name) as user:
                entering.join(tournament.id, user)
        except Refused as refusal:
            messages.error(request, refusal.message)
    return redirect(tournament)


@require_safe
@readable
def ask_to_leave(request: HttpRequest, view: Overview) -> HttpResponse:
    entrant = view.entrant_of(request.user.pk) if request.user.pk else None
    if entrant is None or entrant.state == Entry.WITHDRAWN or view.tournament.is_over:
        return redirect(view.tournament)
    is_free = entrant.state == Entry.ASKING or not view.tournament.started_at
    return show(request, view, "leave", is_free=is_free)
