"""What a web process runs besides answering."""

import asyncio

from lobby.jobs import sweep
from lobby.live import publish, watch

_watch: asyncio.Task[None] | None = None


def ensure_started() -> None:
    """Call it on the event loop. Daphne sends no start-up event, so every connection does too."""
    global _watch
    if _watch is None:
        publish.open_post()
        _watch = asyncio.create_task(watch.forever())
        sweep.start()
