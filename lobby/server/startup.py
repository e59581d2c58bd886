"""What a web process runs besides answering."""

import asyncio

from lobby.bus import publish
from lobby.contract import games
from lobby.live import heartbeat
from lobby.live.feeds import Feeds
from lobby.pages import hall_lists, pushed_parts
from lobby.server import sweep


class WebProcess:
    def __init__(self) -> None:
        self.post = publish.open_post()
        self.feeds = Feeds(pushed_parts.PARTS, {slug: hall_lists.Lists(slug) for slug in games()})
        self.post.listeners.append(self.feeds.hear)
        self.tasks = [asyncio.create_task(loop) for loop in (heartbeat.forever(), self.feeds.run())]
        sweep.start()


_process: WebProcess | None = None


def ensure_started() -> WebProcess:
    """Call it on the event loop. Daphne sends no start-up event, so every connection does too."""
    global _process
    if _process is None:
        _process = WebProcess()
    return _process
