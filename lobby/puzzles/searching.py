"""Looks for puzzles in the site's finished games, on the lowest queue and a slice at a time."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, TypeVar

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, F, OuterRef

from lobby.contract import Game, games
from lobby.errors import Unavailable
from lobby.jobs import compiling, queue
from lobby.jobs.thinking import Rank, Thought
from lobby.puzzles import daily, stock
from lobby.puzzles.models import Puzzle, Search
from lobby.records.puzzles import finder
from lobby.records.puzzles.format import Kind, Position, Verdict
from lobby.records.puzzles.mix import Mix
from lobby.records.puzzles.selfplay import MOST_FROM_A_GAME, MOVES_BETWEEN
from lobby.tables.models import Status, Table, of_kind
from lobby.tables.reading import history

SLICE_SECONDS = 1.0
MOST_TRIES = 3  # of one slice, so that a game which breaks the search does not hold up the others

Answer = TypeVar("Answer")


def wake() -> None:
    """Scheduled: begins a search, or resumes one whose job was lost."""
    if settings.PUZZLE_GAMES_A_DAY > 0 and _searchable_games():
        _queue()


def work() -> None:
    """The job: one slice of one game. It queues the next while there is more to do today."""
    search = _open_search() or _new_search()
    if search is None or not _can_think(search.table.rules):
        return
    unchanged = Search.objects.filter(pk=search.pk, moves=search.moves, is_done=False)
    if search.tries >= MOST_TRIES:
        unchanged.update(is_done=True)
    elif unchanged.update(tries=F("tries") + 1):
        puzzle = _advance(search)
        progress = {"moves": search.moves, "found": search.found, "is_done": search.is_done}
        with transaction.atomic():
            if unchanged.update(**progress, tries=0) and puzzle:
                Puzzle.objects.bulk_create([puzzle], ignore_conflicts=True)
    _queue()


def _searchable_games() -> list[str]:
    return [slug for slug, game in games().items() if game.puzzles and game.master]


def _can_think(game: Game[Any]) -> bool:
    """If the master must be compiled first, this begins that, and a later `wake` goes on."""
    with suppress(Unavailable):
        return compiling.is_ready(game)
    return False


def _open_search() -> Search | None:
    if settings.PUZZLE_GAMES_A_DAY <= 0:
        return None
    searches = Search.objects.filter(is_done=False, table__game__in=_searchable_games())
    return searches.select_related("table").order_by("day").first()


def _new_search() -> Search | None:
    """The newest game first. A deal that was ever sealed is left out: it can be played again."""
    if Search.objects.filter(day=daily.today()).count() >= settings.PUZZLE_GAMES_A_DAY:
        return None
    tables = Table.objects.filter(
        of_kind(lambda kind: kind.watchers == "anyone" and not kind.is_practice),
        ~Exists(Search.objects.filter(table=OuterRef("pk"))),
        game__in=_searchable_games(),
        status=Status.FINISHED,
        sealed_until=None,
    )
    table = tables.order_by("-created_at").first()
    if table is None:
        return None
    return Search.objects.get_or_create(table=table, defaults={"day": daily.today()})[0]


def _advance(search: Search) -> Puzzle | None:
    """Moves the search on, without saving it, until it finds a puzzle or its time is up."""
    table, game = search.table, search.table.rules
    if table.rows.exclude(rules_version=game.info.rules_version).exists():
        search.is_done = True
        return None
    steps = list(history.steps(table))
    kinds = stock.offered(game).values_list("theme", "answer", "is_greedy")
    mix = Mix(Counter(Kind(*kind) for kind in kinds))
    until, puzzle = time.monotonic() + SLICE_SECONDS, None
    # Step n leaves the position after n moves. Nobody decided anything in the last one.
    while search.moves < len(steps) - 1:
        number = search.moves
        search.moves += 1
        if verdict := _examine(game, steps[number].after, mix, Random(f"{table.id}/{number}")):
            rows = [step.row for step in steps[: number + 1]]
            draws = [item for row in rows for item in row.draws]
            position = Position(
                table.options, draws, [row.move for row in rows if row.move is not None]
            )
            puzzle = Puzzle.of(game, position, verdict, table=table)
            search.moves, search.found = number + MOVES_BETWEEN, search.found + 1
        if puzzle or time.monotonic() > until:
            break
    search.is_done = search.moves >= len(steps) - 1 or search.found >= MOST_FROM_A_GAME
    return puzzle


def _examine(game: Game[Any], state: Any, mix: Mix, rng: Random) -> Verdict | None:
    """In two thoughts, so that whoever else needs the process gets it in between."""
    if not finder.is_open(game, state, mix):
        return None
    dumped = game.dump(state)
    idea = _think(game, partial(finder.search_dumped, game, dumped, mix, rng))
    return _think(game, partial(finder.confirm_dumped, game, dumped, idea, rng)) if idea else None


def _think(game: Game[Any], call: Callable[[], Answer]) -> Answer:
    return Thought(call, f"A puzzle of {game.info.slug}", Rank.PUZZLE, is_slow=True).answer()


def _queue() -> None:
    queue.enqueue_once("puzzles", "lobby.puzzles.searching.work")
