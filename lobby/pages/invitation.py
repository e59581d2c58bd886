"""From a table's link to a seat, also by way of signing up or logging in."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from lobby.accounts import guests
from lobby.accounts.forms import GuestForm
from lobby.accounts.models import User
from lobby.errors import Conflict, Invalid
from lobby.pages import onlookers
from lobby.tables.actions import joining
from lobby.tables.core import store
from lobby.tables.models import Status, Table

# The session's note of the table at which its visitor has agreed to sit down.
ACCEPTED = "accepted invitation"


@never_cache
def invitation(request: HttpRequest, table_id: str) -> HttpResponse:
    """What someone sees of a table who is not logged in, or who needs an account for its stake."""
    table = store.fetch(table_id)
    return (
        _page(request, table, GuestForm()) if _has_room(table) else onlookers.page(request, table)
    )


def needs_an_account(table: Table, user: User) -> bool:
    """Whether the table's own page would offer this person a seat that is then refused."""
    return user.is_guest and bool(table.stake) and _has_room(table)


@never_cache
@require_http_methods(["GET", "POST"])
def sit_down(request: HttpRequest, table_id: str) -> HttpResponse:
    table = store.fetch(table_id)
    try:
        if request.method == "GET":
            return _back_from_the_entrance(request, table)
        return _accept(request, table)
    except Conflict as refusal:
        table = store.fetch(table_id)
        if table.seat_of(request.user.pk):
            return redirect(table)
        if not _has_room(table):
            return onlookers.page(request, table, refusal.status)
        if request.method == "POST":
            raise
        # After a sign-up there is no form to go back to.
        messages.warning(request, refusal.message)
        return redirect("hall", table.game)


def _accept(request: HttpRequest, table: Table) -> HttpResponse:
    share = request.POST.get("share", "")
    user = request.user
    if isinstance(user, User) and not (user.is_guest and table.stake):
        return redirect(joining.join(table.id, user, share))
    if not _has_room(table):
        return onlookers.page(request, table, Conflict.status)
    if "listed" in request.POST:
        return redirect(table)  # From a hall's list. The invitation asks for a name.
    if "name" in request.POST and not table.stake:
        return _as_guest(request, table, share)
    request.session[ACCEPTED] = {"table": table.id, "share": share}
    entrance = "account_login" if "login" in request.POST else "account_signup"
    return redirect(f"{reverse(entrance)}?{urlencode({'next': request.path})}")


def _as_guest(request: HttpRequest, table: Table, share: str) -> HttpResponse:
    form = GuestForm(request.POST)
    if not form.is_valid():
        return _page(request, table, form, Invalid.status)
    with guests.player(request, form.cleaned_data["name"]) as guest:
        return redirect(joining.join(table.id, guest, share))


def _back_from_the_entrance(request: HttpRequest, table: Table) -> HttpResponse:
    """Seats only whoever asked for it by a form, since a mere link must not take a stake."""
    accepted = request.session.get(ACCEPTED, {})
    if isinstance(request.user, User) and accepted.get("table") == table.id:
        del request.session[ACCEPTED]
        if not table.seat_of(request.user.pk):
            joining.join(table.id, request.user, accepted["share"])
    return redirect(table)


def _has_room(table: Table) -> bool:
    return table.status == Status.WAITING and len(table.seats) < table.size


def _page(request: HttpRequest, table: Table, form: GuestForm, status: int = 200) -> HttpResponse:
    context = {
        "table": table,
        "info": table.rules.info,
        "form": form if guests.welcome() and not table.stake else None,
    }
    return render(request, "pages/invitation.html", context, status=status)
