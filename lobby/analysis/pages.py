"""The analysis board's pages: the way in with one's saved analyses, and the board itself."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from lobby.accounts import guests
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.analysis import actions, naming, packing, sources, trees
from lobby.analysis.forms import StartForm
from lobby.analysis.models import LONGEST_NAME
from lobby.board import pages as board_pages
from lobby.board import play_on
from lobby.contract import Game, Json

ANSWERS = ("rows", "frames", "hints", "record", "save", "play_on")


def _for_players(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Limits count by player. So whoever comes by a link becomes a guest, with one press."""

    @require_http_methods(["GET", "HEAD", "POST"])
    @never_cache
    @wraps(view)
    def with_user(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if request.method == "POST":
            with guests.player(request):
                return redirect(request.get_full_path())
        if isinstance(request.user, User):
            return view(request, request.user, **kwargs)
        if not guests.welcome():
            return redirect_to_login(request.get_full_path())
        return render(request, "analysis/door.html", {"is_shared": "line_id" in kwargs})

    return with_user


@_for_players
def start(request: HttpRequest, user: User, slug: str) -> HttpResponse:
    return _start_page(request, user, StartForm(board_pages.game_or_404(slug)))


@_for_players
def board(request: HttpRequest, user: User, slug: str) -> HttpResponse:
    """An empty start, or an unsaved analysis, which the browser keeps under `?draft=`."""
    game = board_pages.game_or_404(slug)
    options = game.info.defaults
    if "players" in request.GET:
        form = StartForm(game, request.GET)
        if not form.is_valid():
            return _start_page(request, user, form, status=422)
        options = form.options
    return _board_page(request, game, trees.Tree(options, []).as_json())


@_for_players
def of_table(request: HttpRequest, user: User, table_id: str) -> HttpResponse:
    table = sources.finished_table(table_id, user)
    back = reverse("replay", args=[table.id]), _("Back to the replay")
    return _board_page(request, table.rules, sources.tree_of_table(table), back, table=table.id)


@_for_players
def of_line(request: HttpRequest, user: User, line_id: str) -> HttpResponse:
    line = actions.shared_line(line_id)
    described = sources.described(line, user)
    return _board_page(request, line.rules, sources.tree_of_line(line), line=described)


@require_POST
@own
def delete(request: HttpRequest, user: User, slug: str, line_id: str) -> HttpResponse:
    board_pages.game_or_404(slug)
    if actions.delete(user, line_id):
        messages.success(request, _("The analysis is deleted."))
    return redirect("analysis", slug)


def _start_page(
    request: HttpRequest, user: User, form: StartForm, status: int = 200
) -> HttpResponse:
    context = {
        "info": form.game.info,
        "has_master": form.game.master is not None,
        "form": form,
        "lines": list(actions.own_lines(user).defer("tree").order_by("-saved_at")),
        "most_lines": settings.ANALYSIS_LINES,
        "most_moves": settings.ANALYSIS_MOVES,
        "most_bytes": settings.ANALYSIS_READ_BYTES,
        "too_large": packing.too_large(),
    }
    return render(request, "analysis/start.html", context, status=status)


def _board_page(
    request: HttpRequest,
    game: Game[Any],
    tree: Json,
    back: tuple[str, str] | None = None,
    **source: object,
) -> HttpResponse:
    slug = game.info.slug
    urls = {name: reverse(f"analysis_{name}", args=[slug]) for name in ANSWERS}
    urls |= {"offer": reverse("analysis_offer"), "start": reverse("analysis", args=[slug])}
    if finders.find(f"{slug}/analysis.js"):
        urls["words"] = static(f"{slug}/analysis.js")
    analysis = {
        "tree": tree,
        "gameName": game.info.name,
        "hasChance": game.has_chance,
        "hasMaster": game.master is not None,
        "colours": naming.colours(),
        "mostMoves": settings.ANALYSIS_MOVES,
        "longestName": LONGEST_NAME,
        **source,
    }
    context = board_pages.context(
        request,
        game,
        "analysis/main.js",
        urls=urls,
        back=back or (urls["start"], _("Back to your analyses")),
        analysis=analysis,
        playOn=play_on.choices(game.info),
    )
    return render(request, "analysis/board.html", context)
