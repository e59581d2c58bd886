"""Static files under an address that names their version, so that a browser asks for each once.

Modules import each other by name, so all files share one version: /static/VERSION/NAME. They are
sent from memory, ahead of Django, and a table's hundred scripts and style sheets are joined into
a few. WhiteNoise serves the rest: addresses with no version, and those that a page from before an
upgrade still asks for.
"""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from whitenoise.media_types import MediaTypes

from lobby.assets import scripts, styles

VERSION_DIGITS = 12
VERSIONED = re.compile(f"{settings.STATIC_URL}([0-9a-f]{{{VERSION_DIGITS}}})/(.+)")


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        """While debugging there is no version, so that an edit shows at the next reload."""
        return super().url(name if settings.DEBUG else f"{version()}/{name}")


async def serve(scope: Any, receive: Any, send: Any, *, otherwise: Any) -> None:
    """An ASGI application, which hands every other request on."""
    if found := VERSIONED.fullmatch(scope["path"]):
        asked, name = found.groups()
        is_current = asked == version()
        # A joined file is not on the disk, so WhiteNoise cannot answer for an older version.
        is_ours = is_current or name.startswith(f"{scripts.FOLDER}/")
        if is_ours and name in _files() and scope["method"] == "GET":
            takes_gzip = b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b"")
            headers, body = _response(name, takes_gzip, is_current)
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await send({"type": "http.response.body", "body": body})
            return
        scope = {**scope, "path": f"{settings.STATIC_URL}{name}"}
    await otherwise(scope, receive, send)


def exists(name: str) -> bool:
    return name in _files()


@cache
def version() -> str:
    digest = hashlib.sha256()
    for name, content in sorted(_files().items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()[:VERSION_DIGITS]


@cache
def _files() -> dict[str, bytes]:
    """Read once, so that a version keeps its meaning while the files on disk are replaced."""
    files: dict[str, bytes] = {}
    for finder in finders.get_finders():
        for path, storage in finder.list([]):
            files.setdefault(Path(path).as_posix(), Path(storage.path(path)).read_bytes())
    sheets = {name: styles.joined(name, files) for name in files if name.endswith(".css")}
    return files | sheets | dict(scripts.joined(files))


@cache
def _response(
    name: str, takes_gzip: bool, is_current: bool
) -> tuple[list[tuple[bytes, bytes]], bytes]:
    body, kind = _files()[name], MediaTypes().get_type(name)
    headers = {
        "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
        "Cache-Control": "public, max-age=31536000, immutable" if is_current else "no-store",
        "Vary": "Accept-Encoding",
        "Content-Security-Policy": settings.CONTENT_SECURITY_POLICY,
        "X-Content-Type-Options": "nosniff",
    }
    if takes_gzip and len(packed := gzip.compress(body, mtime=0)) < len(body):
        body, headers["Content-Encoding"] = packed, "gzip"
    headers["Content-Length"] = str(len(body))
    return [(key.encode(), value.encode()) for key, value in headers.items()], body
