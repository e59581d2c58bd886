"""What a process holds in memory, in one object: its sockets, caches, threads and pools.

The server makes it, and each floor asks it for its own part, by class. A worker, a command or a
test has a plain one, whose parts are made when they are first needed.
"""

import threading
from typing import Any, TypeVar

Part = TypeVar("Part")


class Process:
    def __init__(self) -> None:
        self._parts: dict[type, Any] = {}
        self._making = threading.RLock()

    def add(self, part: Part) -> Part:
        self._parts[type(part)] = part
        return part

    def find(self, kind: type[Part]) -> Part | None:
        """For a part that only some processes have."""
        return self._parts.get(kind)

    def part(self, kind: type[Part]) -> Part:
        if kind not in self._parts:
            with self._making:
                if kind not in self._parts:
                    self.add(kind())
        found: Part = self._parts[kind]
        return found


current = Process()


def become(made: Process) -> None:
    global current
    current = made
