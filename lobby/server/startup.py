"""A web process: what it holds, and what it runs besides answering."""

import asyncio

from lobby import process
from lobby.bus import publish
from lobby.contract import games
from lobby.live import heartbeat
from lobby.live.feeds import Feeds
from lobby.pages import hall_lists, pushed_parts
from lobby.server import sweep


class WebProcess(process.Process):
    def __init__(self) -> None:
        super().__init__()
        self.feeds = Feeds(pushed_parts.PARTS, {slug: hall_lists.Lists(slug) for slug in games()})
        self.tasks: list[asyncio.Task[None]] = []

    def start(self) -> None:
        process.become(self)
        publish.open_publisher().listeners.append(self.feeds.hear)
        self.tasks += [
            asyncio.create_task(loop) for loop in (heartbeat.forever(), self.feeds.run())
        ]
        sweep.start()


def ensure_started() -> WebProcess:
    """Call it on the event loop. Daphne sends no start-up event, so every connection does too."""
    if isinstance(process.current, WebProcess):
        return process.current
    made = WebProcess()
    made.start()
    return made
