"""Refusals, as pages."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from redis import RedisError

from lobby.errors import Refused, Unavailable


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refusal that a view let pass, with its reason and its status."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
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
