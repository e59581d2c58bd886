from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from lobby.accounts import tokens
from lobby.database import DatabaseDown
from lobby.server import metric_families


@never_cache
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    """For an admin, by session or by API token."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    try:
        user = tokens.user_for(token) if scheme.lower() == "bearer" else request.user
        if user is None or not user.is_authenticated:
            return _plain(
                "Log in, or send an admin's token.", 401, **{"WWW-Authenticate": "Bearer"}
            )
        if not user.is_staff:
            return _plain("Only admins may read the metrics.", 403)
        return HttpResponse(generate_latest(metric_families.Site()), CONTENT_TYPE_PLAIN_0_0_4)
    except DatabaseDown:
        return _plain("The database is out of reach.", 503)


def _plain(text: str, status: int, **headers: str) -> HttpResponse:
    return HttpResponse(f"{text}\n", "text/plain", status, headers=headers)
