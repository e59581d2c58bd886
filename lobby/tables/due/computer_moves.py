"""A computer's move: thought outside the lock, and played only if the table has not moved on."""

from lobby import deal
from lobby.jobs import thinking, thinking_tasks
from lobby.tables.core import move_path, seating
from lobby.tables.core.change import changing
from lobby.tables.models import Table


def move_for_computer(seen: Table) -> None:
    # Seeded by the number of moves, so that a daily deal answers the same play in the same way.
    rng = deal.random_source(seen.seed, f"move {seen.moves}")
    level = seating.level_of(seen)
    move = thinking.think(
        thinking_tasks.choose, seen.rules, seen.state, seen.state_format, level, rng
    )
    with changing(seen.id, only_a_move=True) as change:
        change.is_visible = change.table.seq == seen.seq and change.table.is_computers_turn
        if change.is_visible:
            move_path.apply(change, move, "computer")
