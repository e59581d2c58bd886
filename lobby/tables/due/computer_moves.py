"""A computer's move: thought outside the lock, and played only if the table has not moved on."""

from functools import partial

from lobby import deal
from lobby.contract import Move
from lobby.database import reconnecting
from lobby.jobs import thinking_tasks
from lobby.jobs.thinking import Rank, Thought
from lobby.tables.core import move_path, seating
from lobby.tables.core.change import changing
from lobby.tables.due.leases import Lease
from lobby.tables.models import Table


class ComputerMove:
    def __init__(self, seen: Table, *, is_slow: bool = False) -> None:
        self.seen = seen
        self.lease = Lease(seen)
        # Seeded by the number of moves, so that a daily deal answers the same play in the same way.
        rng = deal.random_source(seen.seed, f"move {seen.moves}")
        game, level = seen.rules, seating.level_of(seen)
        self.thought = Thought(
            partial(thinking_tasks.choose, game, seen.state, seen.state_format, level, rng),
            f"A move of {seen.game} ({level})",
            Rank.MOVE,
            is_slow=is_slow or level in game.info.slow_levels,
            keep_alive=self.lease.renew,
        )

    def play(self) -> None:
        """Waits for the thought to end."""
        reconnecting(self._store, self.thought.answer())

    def _store(self, move: Move) -> None:
        with changing(self.seen.id, only_a_move=True) as change:
            change.is_visible = change.table.seq == self.seen.seq and change.table.is_computers_turn
            if change.is_visible:
                move_path.apply(change, move, "computer")
