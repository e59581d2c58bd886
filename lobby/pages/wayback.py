"""Where a small form in the frame, such as the language switch, leads back to."""

from urllib.parse import urlsplit

from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def way_back(request: HttpRequest) -> str:
    """The page of this site that a form names as `next`, or else the front page."""
    return _ours(request.POST.get("next", ""))


def here(request: HttpRequest) -> str:
    """This page. The answer to a form cannot be asked for again, so for that, the form's page."""
    if request.method == "GET":
        return request.get_full_path()
    try:
        origin = urlsplit(request.headers.get("Referer", ""))
    except ValueError:
        return "/"
    return _ours(origin._replace(scheme="", netloc="").geturl())


def _ours(path: str) -> str:
    ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if ours and path.isprintable() else "/"
