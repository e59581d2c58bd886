"""django-rq's pages, under our content security policy."""

import base64
import hashlib
import re
from collections.abc import Callable
from functools import cache, wraps
from importlib.resources import files
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from django.urls import URLPattern
from django_rq.admin import QueueAdmin
from django_rq.settings import get_queues_list
from redis import RedisError
from rq.exceptions import NoSuchJobError

from lobby import limits

INLINE_STYLE = re.compile(r'<style>([^<]+)</style>| style="([^"]+)"')
# They only call a jQuery plugin that Django no longer has; its own script does that job.
INLINE_SCRIPT = re.compile(rb'<script type="text/javascript">[^<]+</script>')
# django-rq looks these up in its list of queues without a check.
QUEUE_NUMBERS = ("queue_index", "scheduler_index")


class QueuesAdmin(QueueAdmin):
    def get_urls(self) -> list[URLPattern]:
        patterns: list[URLPattern] = super().get_urls()  # type: ignore[no-untyped-call]
        return [
            URLPattern(each.pattern, _with_policy(each.callback), each.default_args, each.name)
            for each in patterns
        ]


def _with_policy(view: Callable[..., Any]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def wrapped(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if any(kwargs.get(name, 0) >= len(get_queues_list()) for name in QUEUE_NUMBERS):
            raise Http404
        try:
            response: HttpResponse = view(request, *args, **kwargs)
        except RedisError as error:
            raise limits.unavailable() from error
        except NoSuchJobError as error:  # It was done while its page stood open.
            raise Http404 from error
        if isinstance(response, SimpleTemplateResponse):
            response.render()
        response.content = INLINE_SCRIPT.sub(b"", response.content)
        response["Content-Security-Policy"] = _policy()
        return response

    return wrapped


@cache
def _policy() -> str:
    """Allows, by their hashes, just the inline styles of django-rq's own templates."""
    folder = files("django_rq") / "templates" / "django_rq"
    source = "".join(path.read_text("utf-8") for path in folder.iterdir() if path.is_file())
    hashes = sorted({_hash(found[1] or found[2]) for found in INLINE_STYLE.finditer(source)})
    allowed = " ".join(["'self'", "'unsafe-hashes'", *hashes])
    return f"{settings.CONTENT_SECURITY_POLICY}; style-src {allowed}"


def _hash(piece: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(piece.encode()).digest()).decode()}'"
