"""A table with no seat to take: what has become of it, and the ways to watch or go on."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lobby.accounts import guests
from lobby.accounts.forms import LoginForm
from lobby.tables.core import access, invitations
from lobby.tables.models import Status, Table


def page(request: HttpRequest, table: Table, status: int = 200) -> HttpResponse:
    is_hidden = table.kind.watchers == "after_close" and table.is_sealed
    may_look = request.user.is_authenticated or guests.welcome()
    to_replay = _leads_to_replay(table, request.GET.get("to", ""))
    context = {
        "table": table,
        "info": table.rules.info,
        "reason": access.sealed(table).message if is_hidden else _reason(table),
        "shows_people": may_look and not is_hidden and bool(table.seats),
        "is_watchable": not is_hidden and (bool(table.state) or not table.is_over),
        "may_look": may_look,
        "to_replay": to_replay,
        "form": None if request.user.is_authenticated else LoginForm(request=request),
        "target": reverse("replay" if to_replay else "table", args=[table.id]),
    }
    return render(request, "pages/onlookers.html", context, status=status)


@require_POST
def watch(request: HttpRequest, table_id: str) -> HttpResponse:
    """Watching needs a name, so a visitor becomes a guest."""
    with guests.player(request) as user:
        table = access.watchable(table_id, user.pk)
    to_replay = _leads_to_replay(table, request.POST.get("to", ""))
    return redirect("replay" if to_replay else "table", table.id)


def _leads_to_replay(table: Table, wish: str) -> bool:
    return wish == "replay" and table.is_over and bool(table.state)


def _reason(table: Table) -> str:
    if table.status == Status.WAITING and invitations.open_ones(table):
        return _("This table keeps its seats for those who are invited.")
    if table.status == Status.WAITING:
        return _("This table is full.")
    if table.status == Status.RUNNING:
        return _("This game has started already.")
    return _("This game is over.") if table.state else _("This table closed before its game began.")
