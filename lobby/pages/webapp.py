"""What a browser needs to install the site as an app."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _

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
