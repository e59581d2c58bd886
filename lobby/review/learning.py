"""Learning from mistakes: the master's verdict on another move in a reviewed position."""

from functools import partial
from itertools import islice
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from lobby import limits
from lobby.board import frames, playing, waiting
from lobby.contract import Game, Json, Move
from lobby.errors import Conflict, Invalid, Unavailable
from lobby.jobs import compiling
from lobby.records.analysis import is_same_move
from lobby.review import master_reviews, thinking_tasks, verdicts
from lobby.review.verdicts import Entry, Option, Verdict
from lobby.tables.models import Table
from lobby.tables.reading import history

NOTICEABLE = 0.01  # by so much a move must beat the played one to be called better


def attempt(table: Table, user_id: int, number: int, move: Any) -> Json:
    """Judges unchecked JSON in place of move `number`. Nothing is stored."""
    limits.spend(f"advice {user_id}", settings.ADVICE_PER_TEN_SECONDS, seconds=10)
    stored = _stored_verdict(table, user_id, number)
    game, state = table.rules, next(islice(history.steps(table), number, None)).before
    step = playing.play(game, state, move)
    known = (each for each in stored.options if is_same_move(game, state, each.advice.move, move))
    tried = next(known, None)
    is_as_played = tried is not None and tried.is_played
    if tried is None:
        master_reviews.require_master(table)
        tried = _played(_think(game, state, move, number, user_id))
    loss = stored.options[0].chance - tried.chance
    if is_as_played:
        outcome = "same"
    elif loss < verdicts.INACCURACY:
        outcome = "best" if tried.rank == 1 else "good"
    else:
        outcome = "better" if tried.chance >= _played(stored).chance + NOTICEABLE else "wrong"
    return {
        "outcome": outcome,
        "chance": tried.chance,
        "advice": tried.advice,
        "frame": frames.of_step(game, step),
    }


def _stored_verdict(table: Table, user_id: int, number: int) -> Verdict:
    review = master_reviews.find(table, user_id)
    if review is None or not review.is_finished:
        raise Conflict("not_reviewed", _("This game has not been reviewed yet."))
    entries: list[Entry] = review.entries
    for entry in entries:
        if entry.number == number and entry.verdict and entry.verdict.options:
            return entry.verdict
    raise Invalid("no_such_move", _("This game has no such move."))


def _played(verdict: Verdict) -> Option:
    return next(option for option in verdict.options if option.is_played)


def _think(game: Game[Any], state: Any, move: Move, number: int, user_id: int) -> Verdict:
    if not compiling.is_ready(game):
        message = _("The master is getting ready. Try again in a minute or two.")
        raise Unavailable("compiling", message)
    thought = partial(thinking_tasks.judge, game, game.dump(state), move, number)
    with waiting.place_for(user_id):
        return waiting.answer(thought, f"A tried move in {game.info.slug}")
