"""Requests that fit no route get the API's kind of error too."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from lobby.api.base import answer, refuse
from lobby.errors import NotFound

PREFIX = "/api/v1/"

View = Callable[[HttpRequest], HttpResponse]


def errors_as_json(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not request.path.startswith(PREFIX) or "json" in response.get("Content-Type", ""):
            return response
        if response.status_code == 404:
            return refuse(NotFound("no_such_route", _("The API has no such route.")))
        if response.status_code == 405:
            message = _("This route does not take that method.")
            refusal = answer({"error": "wrong_method", "message": message}, 405)
            refusal["Allow"] = response["Allow"]
            return refusal
        return response

    return middleware
