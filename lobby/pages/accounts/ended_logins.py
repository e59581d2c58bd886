"""What an htmx request gets when its login has ended."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

View = Callable[[HttpRequest], HttpResponseBase]


def redirect_whole_page(get_response: View) -> View:
    """htmx would follow a redirect to the login form, and swap that into a part of the page."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        htmx = HtmxDetails(request)
        if not htmx or not response.get("Location", "").startswith(reverse("account_login")):
            return response
        if request.method == "POST":
            messages.info(request, _("Your login has ended, so nothing was changed."))
        return HttpResponseClientRedirect(redirect_to_login(htmx.current_url_abs_path or "/").url)

    return middleware
