"""The strong computer's advice, at tables without other people."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from lobby import deal, limits
from lobby.contract import Json
from lobby.errors import Forbidden
from lobby.jobs import thinking, thinking_tasks
from lobby.tables.core import access, store
from lobby.tables.core.change import changing

ADVICE_IN_TEN_SECONDS = 20


def advise(table_id: str, user_id: int) -> Json:
    """Advice is counted once for each decision, however often it is asked for."""
    limits.spend(f"advice {user_id}", ADVICE_IN_TEN_SECONDS, seconds=10)
    table = store.fetch(table_id)
    index = access.own_seat(table, user_id)
    access.require_running(table)
    if not table.kind.has_advice:
        raise Forbidden("no_advice", _("There is no advice in a game with other people."))
    access.require_turn(table, index)
    with changing(table_id) as change:
        change.is_visible = False
        seat = change.table.seats[index]
        seat.advice_taken += seat.advised_at_seq != table.seq
        seat.advised_at_seq = table.seq
    rng = deal.random_source(table.seed, f"advice {table.moves}")
    advice = thinking.think(
        thinking_tasks.advise, table.rules, table.state, table.state_format, rng
    )
    return {"seq": table.seq, **asdict(advice)}
