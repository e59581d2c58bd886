"""Refusals, as pages."""

import logging

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from redis import RedisError

from lobby import limits
from lobby.database import DatabaseDown
from lobby.errors import Refused, TooLarge, Unavailable

logger = logging.getLogger(__name__)

API_PREFIX = "/api/"


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refusal that a view let pass, with its reason and its status."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """Django would answer an oversized form with 400, and log a traceback."""
        if request.method != "POST" or request.path.startswith(API_PREFIX):
            return None
        try:
            if len(request.body) > settings.MAX_MESSAGE_BYTES:
                raise RequestDataTooBig
            request.POST  # noqa: B018
        except RequestDataTooBig:
            return self.process_exception(request, limits.too_large())
        except (TooManyFieldsSent, TooManyFilesSent):
            refusal = TooLarge("too_large", _("This form has too many fields."))
            return self.process_exception(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, DatabaseDown):
            return _without_the_database(request, exception)
        if isinstance(exception, RedisError):
            # Rate limits are counted there, and no password is tried uncounted.
            return HttpResponse(render_to_string("500.html"), status=Unavailable.status)
        if not isinstance(exception, Refused):
            return None
        return render(request, "refused.html", {"refusal": exception}, status=exception.status)

    def process_response(self, request: HttpRequest, answer: HttpResponseBase) -> HttpResponseBase:
        """Django leaves the page blank when a form's address is opened as a link."""
        from_a_browser = "text/html" in request.headers.get("Accept", "")
        if isinstance(answer, HttpResponseNotAllowed) and from_a_browser:
            refusal = Refused("wrong_method", _("This address works only by its button."))
            answer.content = render_to_string("refused.html", {"refusal": refusal}, request)
        return answer


def _without_the_database(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.warning("The database failed for a page: %s", error)
    # allauth reads the session on the way out, which would ask the database once more.
    vars(request.session).setdefault("_session_cache", {})
    page = render_to_string("unavailable.html", {"refusal": limits.unavailable()})
    return HttpResponse(page, status=Unavailable.status)
