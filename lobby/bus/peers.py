"""Whether this is the site's only web process. Times are `time.monotonic`.

Each web process greets all others when it subscribes, and with every heartbeat. One that hears
nobody keeps its tables' messages and its hints to itself: Redis would add a tenth to a move's cost.
"""

GROUP = "peers"
# Every living process greets twice in this time.
LISTENS_FOR = 5.0
# A process that hangs for less than this still gets all its messages.
REMEMBERS_FOR = 60.0


class Peers:
    def __init__(self) -> None:
        self._listening_since: float | None = None
        self._none_since = 0.0

    def hear(self, now: float, *, is_own: bool) -> None:
        """A greeting has come. One's own proves that others' would come too."""
        if self._listening_since is None:
            self._listening_since = now
        if not is_own:
            self._none_since = now + REMEMBERS_FOR

    def doubt(self) -> None:
        """Greetings may have been lost."""
        self._listening_since = None

    def are_none(self, now: float) -> bool:
        if self._listening_since is None:
            return False
        return now >= max(self._listening_since + LISTENS_FOR, self._none_since)
