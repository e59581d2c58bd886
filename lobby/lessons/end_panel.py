"""The lesson that the end board offers to a new player."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import select_template
from django.views.decorators.http import require_safe

from lobby.accounts.models import User
from lobby.lessons import first_games, progress
from lobby.tables import kinds
from lobby.tables.core import access
from lobby.tables.models import Status, Table
from lobby.web.table_views import for_scripts


@require_safe
@for_scripts
def end_panel(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    table = access.watchable(table_id, user.pk)
    if not (entry := _worth_offering(table, user)):
        return HttpResponse()
    context = {
        "info": table.rules.info,
        "entry": entry,
        "picture": select_template([f"{table.game}/lesson.html", "lessons/cover.html"]),
        # After a win, the next opponent is the next step.
        "is_aside": first_games.has_won(table, user.pk),
    }
    return render(request, "lessons/end_panel.html", context)


def _worth_offering(table: Table, user: User) -> progress.Entry | None:
    if table.kind != kinds.COMPUTER or table.status != Status.FINISHED:
        return None
    game = table.rules
    if not game.lessons or not table.seat_of(user.pk):
        return None
    if len(first_games.recent(user, game)) == first_games.RECENT_GAMES:
        return None
    # Whoever has played a game to its end needs no lesson on making a move.
    left = [entry for entry in progress.of(user, game).left if entry.number > 1]
    missed = [entry for entry in left if table.options.get(entry.lesson.switch) is False]
    return next(iter(missed or left), None)
