"""What `board/frame.html` needs, and what its scripts ask for. None of it needs a login."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lobby.contract import Game, games
from lobby.errors import Refused
from lobby.web import levels, modules


def game_or_404(slug: str) -> Game[Any]:
    if slug not in games():
        raise Http404
    return games()[slug]


def context(
    request: HttpRequest,
    game: Game[Any],
    script: str,
    *,
    urls: dict[str, str] | None = None,
    back: tuple[str, str] | None = None,
    **data: Any,
) -> dict[str, Any]:
    """`script` is the page's static module, which finds `urls` and `data` in its `page`.

    `back` is the address and the label of the arrow in the bar, if it is not to lead to the hall.
    """
    slug = game.info.slug
    scripts = modules.scripts_for(script, slug)
    common = {
        "hall": back[0] if back else reverse("hall", args=[slug]),
        "awaiting": reverse("awaiting"),
        "inbox": reverse("inbox"),
        "bell": reverse("bell"),
        "rules": reverse("board_rules", args=[slug]),
        "module": scripts.game,
    }
    return {
        "info": game.info,
        "back_label": back and back[1],
        "part": script.partition("/")[0],  # whose words the catalogue adds
        "script": scripts.page,
        "modules": scripts.modules,
        "fetched": scripts.fetched,
        "game_styles": static(f"{slug}/table.css"),
        "page_data": {
            "game": slug,
            "user": request.user.pk,
            "showingFactor": settings.SHOWING_FACTOR,
            "urls": common | (urls or {}),
            "computerLabels": levels.computer_labels(game.info),
            "faces": levels.faces(game),
            **data,
        },
    }


def refusing_in_json(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view that a script asks, whose `request` then throws the refusal's message."""

    @wraps(view)
    @never_cache
    def answer(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refused as refusal:
            body = {"error": refusal.code, "message": refusal.message}
            return JsonResponse(body, status=refusal.status)

    return answer


@require_safe
@never_cache
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    shown = {"game": game, "info": game.info, "fragment": f"{slug}/rules.html"}
    return render(request, "tables/rules.html", shown)
