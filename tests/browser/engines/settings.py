"""A test site whose pages note their script errors, since WebKit's driver tells of none."""

from pathlib import Path

from tests.settings import *  # noqa: F403
from tests.settings import MIDDLEWARE

STATICFILES_DIRS = [Path(__file__).with_name("static")]
MIDDLEWARE = [*MIDDLEWARE, f"{__name__}.add_watch"]


def add_watch(get_response):
    def middleware(request):
        response = get_response(request)
        if not response.streaming and response.get("Content-Type", "").startswith("text/html"):
            scripts = b'<script src="/static/engines/watch.js"></script>'
            if "planted" in request.GET:
                scripts += b'<script type="module" src="/static/engines/planted.js"></script>'
            response.content = response.content.replace(b"<head>", b"<head>" + scripts, 1)
        return response

    return middleware
