"""The strong computer's advice, at tables without other people."""

import time
from dataclasses import asdict
from functools import partial

from django.conf import settings
from django.utils.translation import gettext as _

from lobby import deal, limits
from lobby.contract import Advice, Json
from lobby.database import release_connection
from lobby.errors import Forbidden, Unavailable
from lobby.jobs import thinking, thinking_tasks
from lobby.jobs.thinking import Rank, Thought
from lobby.tables.core import access, store
from lobby.tables.core.change import changing
from lobby.tables.models import Table

# Whoever waits for advice holds one of the server's threads.
ADVICE_DEADLINE = 30
MOST_WAITING = 3


def advise(table_id: str, user_id: int) -> Json:
    """Advice is counted once for each decision, however often it is asked for."""
    limits.spend(f"advice {user_id}", settings.ADVICE_PER_TEN_SECONDS, seconds=10)
    table = store.fetch(table_id)
    index = access.own_seat(table, user_id)
    access.require_running(table)
    if table.kind.is_duplicate:
        raise Forbidden("no_advice", _("There is no advice in a tournament."))
    if not table.kind.has_advice:
        raise Forbidden("no_advice", _("There is no advice in a game with other people."))
    access.require_turn(table, index)
    advice = _think(table)
    with changing(table_id) as change:
        change.is_visible = False
        seat = change.table.seats[index]
        seat.advice_taken += seat.advised_at_seq != table.seq
        seat.advised_at_seq = table.seq
    return {"seq": table.seq, **asdict(advice)}


def _think(table: Table) -> Advice:
    game, rng = table.rules, deal.random_source(table.seed, f"advice {table.moves}")
    give_up_at = time.monotonic() + ADVICE_DEADLINE

    def keep_waiting() -> None:
        release_connection()
        if time.monotonic() > give_up_at:
            raise _busy()

    thought = Thought(
        partial(thinking_tasks.advise, game, table.state, table.state_format, rng),
        f"Advice in {table.game}",
        Rank.ANALYSIS,
        is_slow=game.info.advice_level in game.info.slow_levels,
        keep_alive=keep_waiting,
    )
    needs_a_long_process = not thought.ends_quickly() and not thought.is_running
    if needs_a_long_process and thinking.waiting_for_long(Rank.ANALYSIS) >= MOST_WAITING:
        raise _busy()
    return thought.answer()


def _busy() -> Unavailable:
    return Unavailable("computer_busy", _("The computer is too busy to advise. Try again shortly."))
