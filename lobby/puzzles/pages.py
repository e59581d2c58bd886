"""A puzzle's page, the ways to it, and what its script asks for."""

from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from lobby import limits
from lobby.accounts import guests
from lobby.board import frames
from lobby.board import pages as board
from lobby.contract import Game
from lobby.errors import NotFound
from lobby.puzzles import actions, choosing, daily, stock, wording
from lobby.puzzles.judging import Judge, Judged
from lobby.puzzles.models import Puzzle

LOGGED_STEPS = 8


def game_or_404(slug: str) -> Game[Any]:
    game = board.game_or_404(slug)
    if game.puzzles is None:
        raise Http404
    return game


def must_log_in(request: HttpRequest) -> bool:
    return not request.user.is_authenticated and not guests.welcome()


@require_safe
@never_cache
def today(request: HttpRequest, slug: str) -> HttpResponse:
    chosen = daily.todays(game_or_404(slug))
    return redirect("puzzle", slug, chosen.puzzle_id) if chosen else redirect("puzzles", slug)


@require_safe
@never_cache
def following(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    theme = request.GET.get("theme", "")
    if theme and not wording.theme_named(game, theme):
        raise NotFound("no_such_theme", _("There is no such theme."))
    after = request.GET.get("after", "")
    puzzle_id = choosing.next_id(game, request.user.pk, theme, after if after.isalnum() else "")
    if puzzle_id is None:
        return redirect("puzzles", slug)
    return redirect(reverse("puzzle", args=[slug, puzzle_id], query=_practising(theme)))


@require_safe
@never_cache
def page(request: HttpRequest, slug: str, puzzle_id: str) -> HttpResponse:
    """Nothing in it comes from the puzzle's verdict."""
    puzzle = _puzzle(slug, puzzle_id)
    if must_log_in(request):
        return redirect_to_login(request.get_full_path())
    judge, game = Judge(puzzle), puzzle.rules
    theme = puzzle.theme if request.GET.get("theme") == puzzle.theme else ""
    practised = wording.theme_named(game, theme)
    attempt = actions.attempt_of(request.user.pk, puzzle.pk)
    shown = [frames.of_step(game, step) for step in judge.steps[-LOGGED_STEPS:]]
    onwards = {"after": puzzle.pk, **_practising(theme)}
    context = board.context(
        request,
        game,
        "puzzles/puzzle.js",
        urls={
            "answer": reverse("puzzle_answer", args=[slug, puzzle.pk]),
            "solution": reverse("puzzle_solution", args=[slug, puzzle.pk]),
            "next": reverse("puzzle_next", args=[slug], query=onwards),
        },
        back=(reverse("puzzles", args=[slug]), _("Back to the puzzles")),
        puzzle={
            "frame": shown[-1],
            "rows": [frame["row"] for frame in shown],
            "names": wording.seat_names(judge),
            "seat": judge.seat,
            "isTried": attempt is not None,
            "task": wording.task(judge, request.user, attempt, practised),
            "labels": _labels(),
        },
    )
    of_the_day = daily.todays(game)
    is_todays = of_the_day is not None and of_the_day.puzzle_id == puzzle.pk
    context |= {"is_todays": is_todays, "practised": practised}
    return render(request, "puzzles/puzzle.html", context)


@require_POST
@board.refusing_in_json
def answer(request: HttpRequest, slug: str, puzzle_id: str) -> HttpResponse:
    """A visitor becomes a guest here, and only by a move that the rules accept."""
    _spend(request)
    judge = Judge(_puzzle(slug, puzzle_id))
    judged = judge.judge(limits.parse_json(request.POST.get("move", "").encode()))
    with guests.player(request) as user:
        booked = actions.answer(user, judge.puzzle, judged.is_right)
    return _reply(request, judge, judged, booked)


@require_POST
@board.refusing_in_json
def solution(request: HttpRequest, slug: str, puzzle_id: str) -> HttpResponse:
    _spend(request)
    puzzle = _puzzle(slug, puzzle_id)
    booked = actions.ask_for_solution(request.user.pk, puzzle)
    judge = Judge(puzzle)
    return _reply(request, judge, judge.solution(), booked, is_shown=True)


def _reply(
    request: HttpRequest,
    judge: Judge,
    judged: Judged,
    booked: actions.Booked,
    *,
    is_shown: bool = False,
) -> HttpResponse:
    reply = {
        "isRight": judged.is_right,
        "frame": frames.of_step(judge.game, judged.step),
        "csrf": get_token(request),  # becoming a guest has replaced the page's
    }
    return JsonResponse(reply | wording.feedback(judge, judged, booked, is_shown=is_shown))


def _puzzle(slug: str, puzzle_id: str) -> Puzzle:
    puzzle = stock.playable(game_or_404(slug)).filter(pk=puzzle_id).first()
    if puzzle is None:
        raise NotFound("no_such_puzzle", _("There is no such puzzle."))
    return puzzle


def _spend(request: HttpRequest) -> None:
    """A visitor's answer makes a guest, and those have a limit of their own."""
    if request.user.pk:
        limits.spend(f"puzzle {request.user.pk}", settings.PUZZLE_ANSWERS_PER_MINUTE, seconds=60)


def _practising(theme: str) -> dict[str, str]:
    return {"theme": theme} if theme else {}


def _labels() -> dict[str, str]:
    """From here, so that the catalogue that every table loads does not grow by them."""
    return {
        "retry": _("Try again"),
        "solution": _("Solution"),
        "next": _("Next puzzle"),
        "skip": _("Skip"),
        "details": _("Details"),
        "again": _("Look for a better move."),
    }
