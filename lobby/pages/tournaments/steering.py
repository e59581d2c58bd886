"""The buttons of a tournament's page. Each leads back to it, and a refusal is shown there."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lobby.accounts.models import User
from lobby.errors import Invalid, Refused
from lobby.tournaments.actions import closing, entering, judging, rounds

Press = Callable[..., HttpResponse | None]


def button(press: Press) -> Callable[..., HttpResponse]:
    """Hands the view its player, and answers for it unless it leads elsewhere."""

    @require_POST
    @wraps(press)
    def view(request: HttpRequest, tournament_id: str, **more: Any) -> HttpResponse:
        page = reverse("tournament", args=[tournament_id])
        if not isinstance(request.user, User):
            return redirect_to_login(page)
        try:
            return press(request, request.user, tournament_id, **more) or redirect(page)
        except Refused as refusal:
            messages.error(request, refusal.message)
            return redirect(page)

    return view


def _numbers(request: HttpRequest, name: str, count: int, otherwise: str) -> list[int]:
    given = request.POST.getlist(name)
    if len(given) != count or not all(
        it.isascii() and it.isdigit() and len(it) < 10 for it in given
    ):
        raise Invalid("bad_form", otherwise)
    return [int(it) for it in given]


def _round(request: HttpRequest) -> int:
    """The round that the button was shown for, so that an old page starts no other."""
    return _numbers(request, "round", 1, _("This page was out of date. Please try again."))[0]


def _entrant(request: HttpRequest) -> int:
    return _numbers(request, "entrant", 1, _("Choose one of the entrants."))[0]


@button
def leave(request: HttpRequest, user: User, tournament_id: str) -> None:
    entering.leave(tournament_id, user)


@button
def play(request: HttpRequest, user: User, tournament_id: str) -> HttpResponse:
    return redirect(rounds.play(tournament_id, user))


@button
def admit(request: HttpRequest, user: User, tournament_id: str) -> None:
    entering.admit(tournament_id, user, _entrant(request))


@button
def withdraw(request: HttpRequest, user: User, tournament_id: str) -> None:
    entering.withdraw(tournament_id, user, _entrant(request))


@button
def pair(request: HttpRequest, user: User, tournament_id: str) -> None:
    rounds.pair(tournament_id, user, _round(request))


@button
def swap(request: HttpRequest, user: User, tournament_id: str) -> HttpResponse:
    one, other = _numbers(request, "swap", 2, _("Tick exactly two names to swap them."))
    rounds.swap(tournament_id, user, one, other)
    return redirect(f"{reverse('tournament', args=[tournament_id])}#draft")


@button
def start(request: HttpRequest, user: User, tournament_id: str) -> None:
    rounds.start(tournament_id, user, _round(request))


@button
def end_game(request: HttpRequest, user: User, tournament_id: str, game_id: int) -> None:
    judging.end_game(tournament_id, user, game_id)


@button
def close(request: HttpRequest, user: User, tournament_id: str) -> None:
    closing.close(tournament_id, user)


@button
def call_off(request: HttpRequest, user: User, tournament_id: str) -> None:
    closing.call_off(tournament_id, user)
