"""The leaderboards' pages, a player's profile, and the end board's account of the points."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from leaderboards import careers, lists, relationship
from leaderboards.models import Rating, Result
from leaderboards.periods import SUMMED, Period
from lobby.accounts.models import User
from lobby.contract import games
from lobby.daily.pages import known_game
from lobby.errors import NotFound
from lobby.pages import listings
from lobby.tables.core import access, results
from lobby.tables.models import EndReason
from lobby.web.ranking import page_asked_for
from lobby.web.table_views import for_scripts

View = Callable[..., HttpResponse]

OVERVIEW_LINES = 10
LARGEST_ID = 2**63 - 1
WON_BEFORE_THE_END = (EndReason.LAST_PERSON, EndReason.RESIGNED, EndReason.OUT_OF_TIME)


def for_readers(view: View) -> View:
    """Hands the view its reader, if any. A site with a club code shows names to members only."""

    @require_safe
    @never_cache
    @wraps(view)
    def with_reader(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not listings.may_see(request):
            return redirect_to_login(request.get_full_path())
        return view(request, request.user if isinstance(request.user, User) else None, **kwargs)

    return with_reader


@for_readers
def overview(request: HttpRequest, reader: User | None) -> HttpResponse:
    period = _period(request)
    boards = [
        (game.info, lists.ranking(slug, period, reader, size=OVERVIEW_LINES))
        for slug, game in games().items()
    ]
    context = {"boards": boards, "period": period, "periods": list(Period)}
    return render(request, "leaderboards/overview.html", context)


@for_readers
def board(request: HttpRequest, reader: User | None, slug: str) -> HttpResponse:
    info, period = games()[known_game(slug)].info, _period(request)
    ranking = lists.ranking(slug, period, reader, page_asked_for(request))
    context = {"info": info, "ranking": ranking, "period": period, "periods": list(Period)}
    return render(request, "leaderboards/board.html", context)


def shown_player(user_id: int, reader: User | None) -> User:
    player = User.objects.filter(pk=min(user_id, LARGEST_ID), deleted_at=None).first()
    if player is None or (player.is_guest and player != reader):
        raise NotFound("no_such_player", _("There is no such player."))
    return player


@for_readers
def profile(request: HttpRequest, reader: User | None, user_id: int) -> HttpResponse:
    player = shown_player(user_id, reader)
    context = {
        "player": player,
        "relationship": relationship.of(reader, player) if reader and reader != player else None,
        "careers": [careers.career(player, game.info, reader) for game in games().values()],
        "recent": careers.recent_games(player, reader),
    }
    return render(request, "leaderboards/profile.html", context)


@require_safe
@for_scripts
def end_panel(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    table = access.watchable(table_id, user.pk)
    result = Result.objects.filter(table_id=table.id, user=user).first()
    seat = table.index_of(user.pk)
    if result is None and table.end_reason in WON_BEFORE_THE_END:
        result = Result(points=0, rank=1)  # for the panel only: such a game is on no profile
    if result is None or seat is None:
        return HttpResponse()
    bonus = table.result["bonus"][seat] if table.result else 0
    base = result.points - bonus
    bonus_rank = results.ranks_by_the_rules(table.result)[seat] if table.result else None
    is_scored = results.is_played_out(table) or table.won_by_staying
    context = {
        "info": table.rules.info,
        "result": result,
        "lost_by": table.seats[seat].lost_by,
        "bonus": bonus,
        "base": base,
        "factor": base // result.score if result.score and not base % result.score else None,
        "bonus_rank": bonus_rank,
        "is_behind_a_leaver": table.result and bonus_rank != table.result["ranks"][seat],
        "went_early": result.awaits_points or not is_scored,
        "places": [(period, lists.place(table.game, period, user)) for period in SUMMED],
        "rating": Rating.objects.filter(table_id=table.id, user=user).first(),
    }
    return render(request, "leaderboards/end_panel.html", context)


def _period(request: HttpRequest) -> Period:
    try:
        return Period(request.GET.get("period", Period.WEEK))
    except ValueError as error:
        raise NotFound("no_such_list", _("There is no such leaderboard.")) from error
