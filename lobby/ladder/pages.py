"""A game's ladder, the way from it to a table, and the end board's panel."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from lobby.accounts import guests
from lobby.accounts.models import User
from lobby.contract import Game, Options, games
from lobby.errors import NotFound, Refused
from lobby.ladder import awarding, rungs, shelves
from lobby.rewards import earning
from lobby.rewards.models import Deed, Reward
from lobby.tables.actions import opening
from lobby.tables.core import access
from lobby.tables.core.setup import Setup
from lobby.tables.models import Mode, Table
from lobby.tables.reading import queries
from lobby.web.table_views import for_scripts


@require_safe
@never_cache
def ladder(request: HttpRequest, slug: str) -> HttpResponse:
    game, user = _game_with_a_ladder(slug), request.user
    steps = rungs.of(game, user)
    context = {
        "info": game.info,
        "rungs": steps,
        "next": rungs.next_of(steps),
        "beaten": sum(rung.is_beaten for rung in steps),
        "taler": earning.amount_for(Deed.FIRST_WIN, user),
        "waiting": earning.waiting(user),
        "shelf": shelves.of(game, user, user),
    }
    return render(request, "ladder/ladder.html", context)


@require_POST
def play(request: HttpRequest, slug: str) -> HttpResponse:
    game, page = _game_with_a_ladder(slug), reverse("ladder", args=[slug])
    if not request.user.is_authenticated and not guests.welcome():
        return redirect_to_login(page)
    form = request.POST
    try:
        with guests.player(request) as user:
            options = _options(game, user, form.get("after", ""))
            setup = Setup(slug, Mode.COMPUTER, options, level=form.get("level", ""))
            table = opening.open_table(user, setup, form.get("share", ""), form.get("ticket", ""))
    except Refused as refusal:
        messages.warning(request, refusal.message)
        return redirect(page)
    return redirect(table)


def _options(game: Game[Any], user: User, after: str) -> Options:
    """One against one. From an end board it keeps the switches of the table `after`."""
    finished = queries.finished(user).filter(game=game.info.slug)
    if after.isalnum() and (last := finished.filter(pk=after).first()):
        chosen = {switch.name: last.options[switch.name] for switch in game.info.switches}
    else:
        chosen = {} if finished.exists() else dict(game.info.first_options)
    return {**chosen, "players": game.info.min_players}


@require_safe
@for_scripts
def end_panel(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    table = access.watchable(table_id, user.pk)
    seat = table.index_of(user.pk)
    if seat is None or not awarding.counts(table):
        return HttpResponse()
    rewards = {it.deed: it for it in Reward.objects.filter(user=user, table_id=table.id)}
    steps = rungs.of(table.rules, user) if awarding.is_ladder_win(table, seat) else []
    first_win, daily = rewards.get(Deed.FIRST_WIN), rewards.get(Deed.DAILY)
    news = {
        "beaten": first_win and _rung_of(first_win, table, steps),
        "daily": daily if daily and daily.amount else None,
        "badges": [it for it in shelves.of(table.rules, user, user) if it.table_id == table.id],
        "next": rungs.next_of(steps),
    }
    if not any(news.values()):
        return HttpResponse()
    context = {
        **news,
        "table": table,
        "first_win": first_win,
        "taler": earning.amount_for(Deed.FIRST_WIN, user),
        "waiting": earning.waiting(user),
    }
    return render(request, "ladder/end_panel.html", context)


def _rung_of(first_win: Reward, table: Table, steps: list[rungs.Rung]) -> rungs.Rung | None:
    return next(
        (it for it in steps if rungs.reward_key(table.game, it.level) == first_win.key), None
    )


def _game_with_a_ladder(slug: str) -> Game[Any]:
    game = games().get(slug)
    if game is None or game.ladder is None:
        raise NotFound("no_such_ladder", _("There is no such ladder."))
    return game
