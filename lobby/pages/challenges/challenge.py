"""Challenging a person: the form for a new table, with a seat kept for them."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from lobby import limits
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.contract import games
from lobby.errors import Invalid, NotFound, Refused
from lobby.pages import new_table
from lobby.pages.challenges import candidates
from lobby.pages.challenges.people import person_with
from lobby.pages.table_form import TableForm
from lobby.tables.core import invitations
from lobby.tables.models import Mode, Player


@require_http_methods(["GET", "HEAD", "POST"])
@own
def page(request: HttpRequest, user: User, user_id: int) -> HttpResponse:
    person = person_with(user_id)
    slug = request.GET.get("game") or _last_played(user)
    if slug not in games():
        raise NotFound("no_such_game", _("There is no such game here."))
    if request.method == "POST":
        form = TableForm(games()[slug].info, Mode.PEOPLE, request.POST)
        table, status = new_table.submit(request, form)
        return redirect(table) if table else _form_page(request, person, form, status)
    try:
        if person == user:
            raise Invalid("yourself", _("You cannot invite yourself."))
        invitations.require_challengeable(person, user.pk)
    except Refused as refusal:
        context = {"person": person, "refusal": refusal}
        return render(request, "challenges/refused.html", context, status=refusal.status)
    players = games()[slug].info.min_players
    form = new_table.blank_form(
        request, slug, Mode.PEOPLE, invite=[person.username], players=max(players, 2)
    )
    return _form_page(request, person, form)


@require_safe
@own
def search(request: HttpRequest, user: User) -> HttpResponse:
    limits.spend(f"name search {user.pk}", settings.MESSAGES_PER_SECOND, seconds=1)
    found = candidates.found(user, request.GET.get("name", ""))
    return render(request, "challenges/found.html", {"candidates": found})


def _form_page(
    request: HttpRequest, person: User, form: TableForm, status: int = 200
) -> HttpResponse:
    context = {"person": person, "form": form, **new_table.context(request, form)}
    return render(request, "challenges/challenge.html", context, status=status)


def _last_played(user: User) -> str:
    own_seats = Player.objects.filter(user=user, table__game__in=games()).order_by("-pk")
    return own_seats.values_list("table__game", flat=True).first() or next(iter(games()))
