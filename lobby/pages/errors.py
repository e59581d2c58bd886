"""Refusals, as pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from lobby.errors import Refused


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refusal that a view let pass, with its reason and its status."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Refused):
            return None
        return render(request, "refused.html", {"refusal": exception}, status=exception.status)
