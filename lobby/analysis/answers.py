"""What the board's scripts ask. Each request brings its moves, so nothing is held between two."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Annotated, Any, TypeVar

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from lobby import limits
from lobby.accounts.models import User
from lobby.analysis import actions, fair_play, hints, importing, packing, sources, trees
from lobby.board import frames, playing
from lobby.board.pages import game_or_404
from lobby.contract import Game, Json
from lobby.errors import Forbidden, TooFast
from lobby.tables.core import offers
from lobby.web.table_views import in_json

MOST_FRAMES = 16
Id = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9]{0,12}\Z")]


class Asked(msgspec.Struct):
    tree: trees.Tree


class FramesAsked(Asked):
    count: Annotated[int, msgspec.Meta(ge=1, le=MOST_FRAMES)] = 1
    chance: bool = False  # makes the draws that are due at the end


class SaveAsked(Asked):
    name: str
    table: Id = ""  # the game that was opened,
    line: Id = ""  # or the saved analysis
    rev: Annotated[int, msgspec.Meta(ge=0, lt=2**30)] = 0  # to replace that; 0 saves a new one


class PlayOnAsked(Asked):
    seat: int
    level: str
    share: str = ""
    ticket: str = ""


Question = TypeVar("Question", bound=Asked)
Answer = Callable[[User, Game[Any], Question], object]


def _answering(
    shape: type[Question], *, is_whole_tree: bool = False
) -> Callable[[Answer[Question]], Callable[..., HttpResponse]]:
    """The one way in for moves, so that none passes the limits and the check for fair play."""

    def decorate(answer: Answer[Question]) -> Callable[..., HttpResponse]:
        @require_POST
        @never_cache
        def view(request: HttpRequest, slug: str) -> HttpResponse:
            def work(user: User) -> HttpResponse:
                (_count_tree if is_whole_tree else _count_line)(user)
                game, asked = game_or_404(slug), packing.parsed(request.body, shape)
                trees.require_size(len(asked.tree.nodes))
                fair_play.require_unlike_own_games(user, game, asked.tree)
                return _json(answer(user, game, asked))

            return in_json(request, work)

        return view

    return decorate


@_answering(Asked, is_whole_tree=True)
def rows(user: User, game: Game[Any], asked: Asked) -> object:
    """Each node's row, for the list of moves and the log."""
    return [frames.row_of(step) for step in trees.play(game, asked.tree, states=0)]


@_answering(FramesAsked)
def last_frames(user: User, game: Game[Any], asked: FramesAsked) -> object:
    steps = trees.play_line(game, asked.tree, asked.count)[-asked.count :]
    if asked.chance:
        last, more = steps[-1], playing.draw(game, steps[-1].state, rng=Random())
        steps[-1] = last._replace(
            state=more.state, draws=last.draws + more.draws, events=last.events + more.events
        )
    return [_frame(game, step) for step in steps]


@_answering(Asked)
def best_moves(user: User, game: Game[Any], asked: Asked) -> object:
    return hints.best_moves(game, trees.play_line(game, asked.tree)[-1].state, user.pk)


@_answering(Asked)
def record(user: User, game: Game[Any], asked: Asked) -> object:
    return trees.record(game, asked.tree)


@_answering(SaveAsked, is_whole_tree=True)
def save(user: User, game: Game[Any], asked: SaveAsked) -> object:
    if asked.rev:
        line = actions.shared_line(asked.line)
        if line.owner_id != user.pk or line.game != game.info.slug:
            raise Forbidden("not_yours", _("This analysis is not yours. Save it as a copy."))
        line = actions.save_over(user, line, asked.tree, asked.name, asked.rev)
    else:
        table_id = sources.table_behind(user, asked.table, asked.line)
        line = actions.save_new(user, game, asked.tree, asked.name, table_id)
    return sources.described(line, user)


@_answering(PlayOnAsked, is_whole_tree=True)
def play_on(user: User, game: Game[Any], asked: PlayOnAsked) -> object:
    deal = asked.share, asked.ticket
    table = actions.play_on(user, game, asked.tree, asked.seat, asked.level, *deal)
    return {"url": table.get_absolute_url()}


@require_POST
@never_cache
def read_record(request: HttpRequest) -> HttpResponse:
    """The body is the file, or the pasted text."""

    def work(user: User) -> HttpResponse:
        _count_tree(user)
        game, tree, deal, has_more = importing.first_record(packing.unpacked(request.body))
        fair_play.require_open_deal(game, deal)
        fair_play.require_unlike_own_games(user, game, tree)
        url = reverse("analysis_board", args=[game.info.slug])
        found = {"url": url, "game": game.info.name, "tree": tree, "has_more": has_more}
        try:
            return _json(found)
        except (UnicodeError, RecursionError) as error:  # in a field that the game ignores
            raise limits.malformed(error) from None

    return in_json(request, work)


@require_safe
@never_cache
def offer(request: HttpRequest) -> HttpResponse:
    """The hash of a practice table's deal, which a browser sees before it adds a share."""
    return in_json(request, lambda user: _json(offers.offer()._asdict()))


def _frame(game: Game[Any], step: playing.Step) -> Json:
    frame = {**frames.of_step(game, step), "draws": step.draws}
    if frame["draw_due"]:
        frame["pile"] = sorted(Counter(game.pile(step.state)).items())
    elif frame["to_move"] is None:
        frame["ranks"] = game.result(step.state).ranks
    return frame


def _count_line(user: User) -> None:
    try:
        limits.spend(f"board {user.pk}", settings.ANALYSIS_STEPS_PER_TEN_SECONDS, seconds=10)
    except TooFast:
        message = _("The board takes %(count)d steps in ten seconds. Wait a moment.")
        count = settings.ANALYSIS_STEPS_PER_TEN_SECONDS
        raise TooFast("too_fast", message % {"count": count}) from None


def _count_tree(user: User) -> None:
    try:
        limits.spend(f"tree {user.pk}", settings.REPLAYS_PER_MINUTE, seconds=60)
    except TooFast:
        message = _("You can open or save %(count)d analyses in a minute. Wait a moment.")
        raise TooFast("too_fast", message % {"count": settings.REPLAYS_PER_MINUTE}) from None


def _json(value: object) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), content_type="application/json")
