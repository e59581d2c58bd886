"""Plays a learner's moves from a lesson's position. Nothing is stored, and no database is asked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from lobby.board import playing
from lobby.board.playing import Step
from lobby.contract import Game
from lobby.contract.lessons import Lesson, Verdict
from lobby.errors import Invalid


class Answer(NamedTuple):
    """To the latest move: its own step, and then those of the other seats."""

    verdict: Verdict
    steps: list[Step]


def answer(game: Game[Any], lesson: Lesson[Any], moves: Sequence[object]) -> Answer:
    """Raises `Invalid` unless the moves are legal, and each but the last lets the lesson go on."""
    state = lesson.position()
    learner = game.to_move(state)
    draws, replies = iter(lesson.draws), iter(lesson.replies)
    latest = None
    for move in moves:
        if latest and latest.verdict.outcome != "on":
            raise Invalid("lesson_over", _("The lesson had ended before this move."))
        step = playing.play(game, state, move, draws)
        assert step.move is not None
        latest = Answer(lesson.judge(state, step.move, step.state), [step])
        state = step.state
        while latest.verdict.outcome == "on" and game.to_move(state) != learner:
            latest.steps.append(playing.play(game, state, next(replies), draws))
            state = latest.steps[-1].state
    if latest is None:
        raise Invalid("no_move", _("Make a move first."))
    return latest
