"""What a web process runs besides answering."""

import asyncio

from lobby.bus import publish
from lobby.live import heartbeat
from lobby.server import sweep

_watch: asyncio.Task[None] | None = None


def ensure_started() -> None:
    """Call it on the event loop. Daphne sends no start-up event, so every connection does too."""
    global _watch
    if _watch is None:
        publish.open_post()
        _watch = asyncio.create_task(heartbeat.forever())
        sweep.start()
