"""What a browser needs to install the site as an app."""

from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from lobby.contract import games

PAPER = "#faf5ec"


def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"site/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return JsonResponse(
        {
            "id": "/",
            "name": "Speedtisch",
            "short_name": "Speedtisch",
            "description": _("Quick board games, live in your browser."),
            "lang": get_language(),
            "start_url": "/",
            "display": "standalone",
            "background_color": PAPER,
            "theme_color": PAPER,
            "icons": icons,
            "shortcuts": [
                {"name": game.info.name, "url": f"/{slug}/"} for slug, game in games().items()
            ],
        },
        content_type="application/manifest+json",
    )


@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker looks after its own folder only."""
    source = Path(str(finders.find("site/worker.js"))).read_text()
    return HttpResponse(source, content_type="text/javascript")


def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "offline.html")
