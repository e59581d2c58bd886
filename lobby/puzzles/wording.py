"""What a puzzle's page says before and after an answer: the coach's line, and the card."""

from typing import Any, NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lobby.accounts.models import User
from lobby.contract import Game, Json
from lobby.contract.puzzles import Theme
from lobby.puzzles import choosing, offers, origin
from lobby.puzzles.actions import Booked
from lobby.puzzles.judging import Judge, Judged
from lobby.puzzles.models import Attempt


class Bar(NamedTuple):
    label: str
    percent: int
    is_solution: bool = False


def seat_names(judge: Judge) -> list[str]:
    """By colour, whoever sat there."""
    colours = [
        pgettext("seat", "Red"),
        pgettext("seat", "Blue"),
        pgettext("seat", "Yellow"),
        pgettext("seat", "Purple"),
        pgettext("seat", "Teal"),
        pgettext("seat", "Orange"),
        pgettext("seat", "Pink"),
        pgettext("seat", "Green"),
    ]
    return colours[: judge.puzzle.position.options["players"]]


def theme_named(game: Game[Any], name: str) -> Theme | None:
    themes = game.puzzles.themes if game.puzzles else ()
    return next((theme for theme in themes if theme.name == name), None)


def task(
    judge: Judge, user: User | AnonymousUser, attempt: Attempt | None, practised: Theme | None
) -> Json:
    """Before an answer. It names the theme only to one who has chosen it."""
    told = [_("You play %(name)s.") % {"name": seat_names(judge)[judge.seat]}]
    if practised:
        told.append(str(practised.about))
    if attempt:
        told.append(_("You have tried this one before, so your rating stays."))
    day = offers.day_of(judge.game, user)
    if day and day.puzzle_id == judge.puzzle.pk and day.taler:
        told.append(day.line)
    card = _card(judge, user.pk, theme=practised)
    return {"words": {"title": _("Find the best move."), "text": " ".join(told)}, "card": card}


def feedback(judge: Judge, judged: Judged, booked: Booked, *, is_shown: bool = False) -> Json:
    """After an answer, or with the solution that was asked for."""
    game, puzzle = judge.game, judge.puzzle
    assert game.puzzles is not None
    assert judged.step.move is not None
    theme = theme_named(game, puzzle.theme) if judged.is_right else None
    move, names = judged.step.move, seat_names(judge)
    sentences = game.puzzles.explain(judge.state, move, names, theme.name if theme else "")
    solutions = puzzle.verdict.solutions
    if not judged.is_right and (
        fault := game.puzzles.fault(judge.state, move, solutions, names, puzzle.theme)
    ):
        sentences.insert(0, fault)
    bars = _bars(judge, judged, is_shown)
    tone: str | None
    if not judged.is_right:
        title, tone = _("There is a better move."), "bad"
        last = _("Chance to win: %(own)d in 100, against %(best)d for the solution.") % {
            "own": bars[0].percent,
            "best": bars[1].percent,
        }
    else:
        title, tone = (_("The solution:"), None) if is_shown else (_("Solved!"), "good")
        last = _("Chance to win: %(own)d in 100, against %(next)d for the next best move.") % {
            "own": bars[0].percent,
            "next": bars[1].percent,
        }
    card = _card(
        judge,
        booked.attempt.user_id,
        theme=theme,
        sentences=sentences,
        bars=bars,
        booked=booked,
        # The game's replay would give the solution away.
        origin=origin.of(puzzle) if judged.is_right else None,
    )
    text = f"{sentences[0]} {booked.reward.sentence if booked.reward else last}"
    return {"words": {"title": title, "text": text, "tone": tone}, "card": card}


def _bars(judge: Judge, judged: Judged, is_shown: bool) -> list[Bar]:
    label = _("The solution") if is_shown else pgettext("puzzle", "Your move")
    own = Bar(label, _percent(judged.chance), judged.is_right)
    if not judged.is_right:
        return [own, Bar(_("The solution"), _percent(judge.solution().chance), True)]
    bars = [own, Bar(_("The next best move"), _percent(judge.runner_up_chance))]
    if not judge.puzzle.is_greedy and (greedy := _percent(judge.greedy_chance)) < bars[1].percent:
        bars.append(Bar(_("The greediest move"), greedy))
    return bars


def _percent(chance: float) -> int:
    """Rounding never makes a certainty."""
    percent = int(100 * chance + 0.5)
    return min(99, max(1, percent)) if 0 < chance < 1 else percent


def _card(judge: Judge, user_id: int | None, **shown: Any) -> str:
    shown |= {"puzzle": judge.puzzle, "skill": choosing.skill_of(user_id, judge.game)}
    return render_to_string("puzzles/card.html", shown)
