"""Twisted's reactor, on uvloop where that is installed. Importing this installs it."""

import asyncio
import sys
from typing import Any

from twisted.internet import main
from twisted.internet.asyncioreactor import AsyncioSelectorReactor


class Reactor(AsyncioSelectorReactor):
    def addReader(self, reader: Any) -> None:
        """Twisted would wrap every read in four calls, for a log that daphne turns off."""
        super().addReader(reader)  # type: ignore[no-untyped-call]
        if (number := self._readers.get(reader)) is not None:
            self._asyncioEventloop.add_reader(number, self._readOrWrite, reader, True)


def new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.SelectorEventLoop()  # Twisted can use no other on Windows.
    return uvloop.new_event_loop()


if "twisted.internet.reactor" not in sys.modules:
    main.installReactor(Reactor(new_loop()))  # type: ignore[no-untyped-call]
