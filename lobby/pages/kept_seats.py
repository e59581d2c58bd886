"""Taking or declining a kept seat, from whichever page its person is on."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.pages.wayback import way_back
from lobby.tables.actions import declining, joining
from lobby.tables.core import store


@require_POST
@own
def take(request: HttpRequest, user: User, table_id: str) -> HttpResponse:
    try:
        return redirect(joining.join(table_id, user, request.POST.get("share", "")))
    except Refused as refusal:
        return _explain(request, user, table_id, refusal)


@require_POST
@own
def decline(request: HttpRequest, user: User, table_id: str) -> HttpResponse:
    try:
        declining.decline(table_id, user.pk)
    except Refused:
        # Otherwise the seat is gone already, which is all that was asked for.
        if _sits_at(table_id, user):
            return redirect("table", table_id)
    return redirect(way_back(request))


def _explain(request: HttpRequest, user: User, table_id: str, refusal: Refused) -> HttpResponse:
    if _sits_at(table_id, user):
        return redirect("table", table_id)
    reasons = {
        "started": _("The game has started without you."),
        "over": _("That table has closed."),
    }
    messages.warning(request, reasons.get(refusal.code, refusal.message))
    return redirect(way_back(request))


def _sits_at(table_id: str, user: User) -> bool:
    """As after a second press, or a yes in another tab."""
    table = store.fetch(table_id)
    return not table.is_over and any(seat.user == user.pk for seat in table.people)
