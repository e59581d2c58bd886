"""What every view of a table shares: its frame, and refusals in JSON for its scripts."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from lobby.accounts.models import User
from lobby.errors import Refused, Unauthorized
from lobby.tables.models import Table
from lobby.web import levels, modules


def for_scripts(view: Callable[[HttpRequest, str, User], HttpResponse]) -> Callable[..., Any]:
    """A view that a table's script asks: it needs a player, and refuses in JSON."""

    @wraps(view)
    @never_cache
    def answer(request: HttpRequest, table_id: str) -> HttpResponse:
        return in_json(request, lambda user: view(request, table_id, user))

    return answer


def in_json(request: HttpRequest, work: Callable[[User], HttpResponse]) -> HttpResponse:
    """What `work` answers for the player who is logged in, or a refusal in JSON."""
    try:
        if not isinstance(request.user, User):
            raise Unauthorized("logged_out", _("You are no longer logged in."))
        return work(request.user)
    except Refused as refusal:
        body = {"error": refusal.code, "message": refusal.message}
        return JsonResponse(body, status=refusal.status)


def frame_context(table: Table, user: User, script: str) -> dict[str, Any]:
    """What `tables/frame.html` needs. `page_data` is the `Page` of the shell's messages.js."""
    scripts = modules.scripts_for(script, table.game)
    urls = {
        "table": table.get_absolute_url(),
        "hall": reverse("hall", args=[table.game]),
        "awaiting": reverse("awaiting", query={"besides": table.id}),
        "inbox": reverse("inbox"),
        "bell": reverse("bell"),
        "rules": reverse("table_rules", args=[table.id]),
        "offer": reverse("table_offer", args=[table.id]),
        "score": reverse("score_panel", args=[table.id]),
        "replay": reverse("replay", args=[table.id]),
        "module": scripts.game,
    }
    return {
        "table": table,
        "info": table.rules.info,
        "script": scripts.page,
        "modules": scripts.modules,
        "fetched": scripts.fetched,
        "game_styles": static(f"{table.game}/table.css"),
        "page_data": {
            "id": table.id,
            "game": table.game,
            "user": user.pk,
            "showingFactor": settings.SHOWING_FACTOR,
            "urls": urls,
            "computerLabels": levels.computer_labels(table.rules.info),
            "faces": levels.faces(table.rules),
            "minPlayers": table.rules.info.min_players,
            "hasMaster": table.rules.master is not None,
            "hasReview": table.rules.has_review and not table.kind.at_one_device,
        },
    }
