"""A game's list of lessons, a lesson's table, and the answer to a move at it."""

from typing import Any

import msgspec
from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import select_template
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from lobby.accounts import guests
from lobby.accounts.models import User
from lobby.board import frames
from lobby.board import pages as board
from lobby.contract import Game, Json
from lobby.contract.lessons import Lesson
from lobby.errors import Invalid, TooFast, Unauthorized
from lobby.lessons import attempts, progress
from lobby.rewards import earning
from lobby.rewards.models import Deed


@require_safe
@never_cache
def overview(request: HttpRequest, slug: str) -> HttpResponse:
    game = board.game_or_404(slug)
    if not game.lessons:
        raise Http404
    context = {
        "info": game.info,
        "progress": progress.of(request.user, game),
        "picture": select_template([f"{slug}/lesson.html", "lessons/cover.html"]),
        "is_kept": request.user.is_authenticated or guests.welcome(),
        "taler": earning.amount_for(Deed.LESSON, request.user),
        "waiting": earning.waiting(request.user),
    }
    return render(request, "lessons/overview.html", context)


@require_safe
@never_cache
def table(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    game, lesson = _find(slug, name)
    made, state = progress.of(request.user, game), lesson.position()
    learner = game.to_move(state)
    assert isinstance(learner, int)
    names = list(lesson.rivals)
    names.insert(learner, request.user.get_username() or _("Guest"))
    context = board.context(
        request,
        game,
        "lessons/lesson.js",
        urls={"answer": reverse("lesson_answer", args=[slug, name])},
        back=(reverse("lessons", args=[slug]), _("Back to the lessons")),
        lesson={
            "task": str(lesson.task),
            "rule": str(lesson.rule),
            "names": names,
            "frame": frames.of_state(game, state),
        },
    )
    context |= {"progress": made, "current": made.entries[game.lessons.index(lesson)]}
    return render(request, "lessons/lesson.html", context)


@require_POST
@board.refusing_in_json
def answer(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    """Takes all of the learner's moves so far, and judges the last."""
    game, lesson = _find(slug, name)
    verdict, steps = attempts.answer(game, lesson, _moves(request))
    body: Json = {
        "outcome": verdict.outcome,
        "text": verdict.text,
        "frames": [frames.of_step(game, step) for step in steps],
    }
    if verdict.outcome == "wrong":
        body["hint"] = str(lesson.hint)
    elif verdict.outcome == "right":
        body["note"] = _finish(request, game, lesson)
        body["onward"] = _onward(request.user, game, lesson)
        body["csrf"] = get_token(request)  # a new guest's login has replaced the page's
    return JsonResponse(body)


def _find(slug: str, name: str) -> tuple[Game[Any], Lesson[Any]]:
    game = board.game_or_404(slug)
    for lesson in game.lessons:
        if lesson.slug == name:
            return game, lesson
    raise Http404


def _moves(request: HttpRequest) -> list[Json]:
    try:
        return msgspec.json.decode(request.POST.get("moves", ""), type=list[Json])
    except (msgspec.DecodeError, RecursionError):
        raise Invalid("bad_moves", _("“moves” must be a JSON list of moves.")) from None


def _finish(request: HttpRequest, game: Game[Any], lesson: Lesson[Any]) -> str:
    """Keeps the progress, for which a visitor becomes a guest, and says what came of that."""
    try:
        with guests.player(request) as user:
            reward = progress.finish(user, game, lesson)
    except (Unauthorized, TooFast):
        return _("Log in to keep your progress.")
    return reward.sentence if reward else ""


def _onward(user: User | AnonymousUser, game: Game[Any], lesson: Lesson[Any]) -> Json:
    """The next lesson that is left, or else the list, which then offers a game."""
    left, number = progress.of(user, game).left, game.lessons.index(lesson) + 1
    later = [entry for entry in left if entry.number > number]
    # Without an account all stay left, and going back to them would never end.
    if entries := later or (left if user.is_authenticated else []):
        return {"label": _("Next lesson"), "href": entries[0].url}
    return {"label": _("On to a game"), "href": reverse("lessons", args=[game.info.slug]) + "#play"}
