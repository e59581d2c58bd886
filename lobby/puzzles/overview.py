"""The page of a game's puzzles: today's, the reader's rating, and the themes."""

from collections import Counter
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lobby.contract import Game, games
from lobby.contract.puzzles import Theme
from lobby.puzzles import choosing, offers, stock
from lobby.puzzles.models import Attempt
from lobby.puzzles.pages import game_or_404, must_log_in

RECENT = 12


class Progress(NamedTuple):
    theme: Theme
    solved: int
    total: int


@require_safe
def first_game(request: HttpRequest) -> HttpResponse:
    for game in _games():
        return redirect("puzzles", game.info.slug)
    raise Http404


@require_safe
@never_cache
def overview(request: HttpRequest, slug: str) -> HttpResponse:
    game, user_id = game_or_404(slug), request.user.pk
    assert game.puzzles is not None
    offered = stock.offered(game)
    own = Attempt.objects.filter(user=user_id) if user_id else Attempt.objects.none()
    totals = Counter(offered.values_list("theme", flat=True))
    solved = Counter(
        own.filter(puzzle__in=offered, is_solved=True).values_list("puzzle__theme", flat=True)
    )
    themes = [Progress(each, solved[each.name], totals[each.name]) for each in game.puzzles.themes]
    recent = own.filter(puzzle__in=stock.playable(game)).order_by("-pk")[:RECENT]
    shown = {
        "info": game.info,
        "infos": [each.info for each in _games()],
        "day": offers.day_of(game, request.user),
        "skill": choosing.skill_of(user_id, game),
        "solved": solved.total(),
        "total": totals.total(),
        "recent": [*recent][::-1],
        "themes": [each for each in themes if each.total],
        "must_log_in": must_log_in(request),
    }
    return render(request, "puzzles/overview.html", shown)


def _games() -> list[Game[Any]]:
    return [game for game in games().values() if game.puzzles]
