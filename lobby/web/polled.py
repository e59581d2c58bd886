"""Parts of a page that htmx keeps fresh while the page has no socket.

An unchanged part is not sent again, nor redrawn.
"""

import hashlib
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString


@dataclass(frozen=True)
class Polled:
    path: str
    seconds: int
    content: SafeString
    part: str = ""  # the name under which all of its content is pushed, if there is one

    @classmethod
    def of(
        cls, path: str, seconds: int, template: str, context: dict[str, Any], part: str = ""
    ) -> "Polled":
        """The template gets no request, since a CSRF token would differ every time."""
        return cls(path, seconds, render_to_string(template, context), part)

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.content.encode()).hexdigest()[:16]

    def __str__(self) -> SafeString:
        return format_html(
            '<div class="polled" hx-get="{}?seen={}" hx-trigger="every {}s, wake from:body"'
            ' hx-swap="outerHTML" hx-sync="this:drop"{}>{}</div>',
            self.path,
            self.digest,
            self.seconds,
            format_html(' data-part="{}"', self.part) if self.part else "",
            self.content,
        )

    def __html__(self) -> SafeString:
        return self.__str__()

    def answer(self, request: HttpRequest) -> HttpResponse:
        headers = {"Cache-Control": "no-store"}
        if request.GET.get("seen") == self.digest:
            return HttpResponse(status=204, headers=headers)
        return HttpResponse(str(self), headers=headers)
