from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from redis import RedisError

from lobby.database import DatabaseDown
from lobby.jobs import queue, uptime


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 when the site can take a move. A missing worker is told, but is no fault of this one."""
    checks = {"database": True, "jobs": False}
    try:
        checks["jobs"] = not uptime.seconds_down()
    except DatabaseDown:
        checks["database"] = False
    if settings.REDIS_URL:
        try:
            checks["redis"] = bool(queue.redis().ping())
        except RedisError:
            checks["redis"] = False
    healthy = checks["database"] and checks.get("redis", True)
    return JsonResponse(checks, status=200 if healthy else 503)
