"""django-rq's pages, under our content security policy."""

import base64
import hashlib
import re
from collections.abc import Callable
from functools import cache, wraps
from importlib.resources import files
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django_rq.admin import QueueAdmin
from redis import RedisError

from lobby import limits

INLINE = {
    "script-src": re.compile(r"<script[^>]*>([^<]+)</script>"),
    "style-src": re.compile(r'<style>([^<]+)</style>| style="([^"]+)"'),
}


class QueuesAdmin(QueueAdmin):  # type: ignore[misc]
    def get_urls(self) -> list[URLPattern]:
        patterns: list[URLPattern] = super().get_urls()
        return [
            URLPattern(each.pattern, _fitted(each.callback), each.default_args, each.name)
            for each in patterns
        ]


def _fitted(view: Callable[..., Any]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def fitted(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            response: HttpResponse = view(request, *args, **kwargs)
        except RedisError as error:
            raise limits.unavailable() from error
        response["Content-Security-Policy"] = _policy()
        return response

    return fitted


@cache
def _policy() -> str:
    """Allows, by their hashes, just the inline styles and scripts of django-rq's own templates."""
    folder = files("django_rq") / "templates" / "django_rq"
    source = "".join(path.read_text("utf-8") for path in folder.iterdir() if path.is_file())
    directives = [settings.CONTENT_SECURITY_POLICY]
    for name, pattern in INLINE.items():
        pieces = {found[found.lastindex or 0] for found in pattern.finditer(source)}
        hashes = " ".join(sorted(map(_hash, pieces)))
        directives.append(f"{name} 'self' 'unsafe-hashes' {hashes}")
    return "; ".join(directives)


def _hash(piece: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(piece.encode()).digest()).decode()}'"
