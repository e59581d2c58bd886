"""The quick game: a seat with whoever is waiting, or after a while with computers."""

from contextlib import suppress

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from lobby import clock
from lobby.accounts import guests
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden
from lobby.tables.actions import hosting, leaving
from lobby.tables.actions.quick_game import quick_game
from lobby.tables.core import store
from lobby.tables.models import Status, Table

COMPUTERS_AFTER_SECONDS = 20


@require_POST
def seek(request: HttpRequest, slug: str) -> HttpResponse:
    share, ticket = request.POST.get("share", ""), request.POST.get("ticket", "")
    with guests.player(request) as user:
        table = quick_game(user, slug, share, ticket)
    return _onward(table, user)


@require_safe
@own
def wait(request: HttpRequest, user: User, table_id: str) -> HttpResponse:
    table = store.fetch(table_id)
    if table.kind.starts == "full" and not table.seat_of(user.pk):
        messages.info(request, _("Your search has ended. It lasts only while its page is open."))
        return redirect("hall", table.game)
    if not _waits_at(table, user):
        return redirect(table)
    waited = (clock.now() - table.created_at).total_seconds()
    context = {
        "table": table,
        "info": table.rules.info,
        "offer_in": clock.millis(max(0, COMPUTERS_AFTER_SECONDS - waited)),
    }
    return render(request, "pages/quick.html", context)


@require_POST
@own
def take_computers(request: HttpRequest, user: User, table_id: str) -> HttpResponse:
    # If somebody has just come, the game is with them.
    with suppress(Conflict, Forbidden):
        hosting.start(table_id, user.pk, fill=True)
    return _onward(store.fetch(table_id), user)


@require_POST
@own
@transaction.atomic
def cancel(request: HttpRequest, user: User, table_id: str) -> HttpResponse:
    # Under the lock, since leaving a game that has just started would cost points.
    table = store.fetch(table_id, lock=True)
    if _waits_at(table, user):
        leaving.leave(table_id, user.pk)
    elif table.status == Status.RUNNING and table.seat_of(user.pk):
        return redirect(table)
    return redirect("hall", table.game)


def _onward(table: Table, user: User) -> HttpResponse:
    return redirect("quick_wait", table.id) if _waits_at(table, user) else redirect(table)


def _waits_at(table: Table, user: User) -> bool:
    return table.kind.is_search and table.status == Status.WAITING and bool(table.seat_of(user.pk))
