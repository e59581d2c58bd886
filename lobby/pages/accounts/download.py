"""A player's data, as a file."""

import tempfile
from collections.abc import Iterator

from allauth.core import ratelimit
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lobby.accounts import export
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.errors import TooFast, Unavailable

FILE_NAME = "speedtisch.json"
# A larger one goes to a temporary file, and is sent from there in pieces of this size.
MOST_BYTES_IN_MEMORY = 256 * 1024


@require_POST
@own
def download(request: HttpRequest, user: User) -> HttpResponseBase:
    return as_file(request, export.pieces_of(user), FILE_NAME, "application/json")


def as_file(
    request: HttpRequest, pieces: Iterator[bytes], name: str, content_type: str
) -> HttpResponseBase:
    """It is written whole before any is sent, so a failure never leaves a player half a file."""
    if not ratelimit.consume(request, action="export"):
        raise TooFast("too_fast", _("You have just downloaded your data. Wait a minute."))
    file = tempfile.SpooledTemporaryFile(MOST_BYTES_IN_MEMORY)  # noqa: SIM115 (the response's)
    try:
        for piece in pieces:
            file.write(piece)
        size = file.tell()
        file.seek(0)
    except OSError as error:
        raise Unavailable(
            "no_space", _("The server has no room for your file. Try later.")
        ) from error
    if size > MOST_BYTES_IN_MEMORY:
        response = FileResponse(file, as_attachment=True, filename=name, content_type=content_type)
        response.block_size = MOST_BYTES_IN_MEMORY
        return response
    with file:
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return HttpResponse(file.read(), content_type=content_type, headers=headers)
