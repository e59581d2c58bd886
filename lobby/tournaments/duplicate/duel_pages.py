"""The end board's offer of a remote duel, and the page that sends it."""

from typing import Any

from django import forms
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from lobby.accounts.models import User
from lobby.errors import Invalid, Refused
from lobby.tables.core import access, seating
from lobby.tournaments.duplicate import duels
from lobby.web import levels
from lobby.web.table_views import for_scripts


class DuelForm(forms.Form):
    def __init__(self, friends: list[User], data: Any = None) -> None:
        super().__init__(data)
        self.fields["friends"] = forms.TypedMultipleChoiceField(
            choices=[(friend.pk, friend.username) for friend in friends],
            coerce=int,
            required=False,
            error_messages={"invalid_choice": duels.NOT_A_FRIEND},
        )
        self.fields["days"] = forms.TypedChoiceField(
            label=_("Days to play it"),
            choices=[(days, days) for days in duels.DAYS],
            coerce=int,
            initial=duels.USUAL_DAYS,
            required=False,
            widget=forms.RadioSelect,
        )


@require_safe
@for_scripts
def end_panel(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    table = access.watchable(table_id, user.pk)
    if user.is_bot or not duels.is_offered(table, user.pk):
        return HttpResponse()
    context = {"table": table, "tournament": duels.under_way(table)}
    return render(request, "duplicate/end_panel.html", context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def duel(request: HttpRequest, table_id: str) -> HttpResponse:
    user = request.user
    if not isinstance(user, User):
        return redirect_to_login(request.path)
    table, friends, status = duels.origin(table_id, user), duels.friends_of(user.pk), 200
    form = DuelForm(friends, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            chosen = form.cleaned_data
            days = chosen["days"] or duels.USUAL_DAYS
            return redirect(duels.send(table_id, user, chosen["friends"], days))
        except Refused as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    elif form.is_bound:
        status = Invalid.status
    tournament, info = duels.under_way(table), table.rules.info
    context = {
        "table": table,
        "info": info,
        "form": form,
        "tournament": tournament,
        "friends": friends,
        "ticked": request.POST.getlist("friends"),
        "reached": duels.reached(tournament, {it.pk for it in friends}) if tournament else set(),
        "computers": len(table.seats) - 1,
        "labels": [
            levels.computer_label(info, seating.level_of(table)),
            *table.rules.describe(table.options),
        ],
    }
    return render(request, "duplicate/duel.html", context, status=status)
