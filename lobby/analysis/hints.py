"""The best moves of a position."""

from functools import partial
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from lobby import limits
from lobby.analysis import weighing
from lobby.board import waiting
from lobby.contract import Game, Json
from lobby.errors import Conflict, TooFast
from lobby.jobs import compiling


def best_moves(game: Game[Any], state: Any, user_id: int) -> Json:
    """`by` is "master", or "advice" where there is none, or "compiling" with no move yet."""
    if not isinstance(game.to_move(state), int):
        raise Conflict("no_decision", _("No seat is to move here."))
    has_master = game.master is not None
    if has_master and not compiling.is_ready(game):
        return {"by": "compiling", "moves": []}
    ask = weighing.by_the_master if has_master else weighing.by_advice
    with waiting.place_for(user_id):
        _count(user_id)
        thought = partial(ask, game, game.dump(state))
        moves = waiting.answer(thought, f"An analysis of {game.info.slug}")
    return {"by": "master" if has_master else "advice", "moves": moves}


def _count(user_id: int) -> None:
    try:
        limits.spend(f"hints {user_id}", settings.ANALYSES_PER_MINUTE, seconds=60)
    except TooFast:
        message = _("You can have %(count)d positions analysed in a minute. Wait a moment.")
        raise TooFast("too_fast", message % {"count": settings.ANALYSES_PER_MINUTE}) from None
