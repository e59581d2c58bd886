"""The puzzles that the site offers. A game's shipped set joins them when it is first needed."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from lobby.contract import Game
from lobby.jobs import locks
from lobby.puzzles.models import Puzzle
from lobby.records.puzzles.format import read

# A puzzle that a new set has again keeps its rating.
_FROM_THE_SET = (
    *("edition", "is_retired", "rules_version"),
    *("theme", "answer", "is_greedy", "verdict_json"),
)


def playable(game: Game[Any]) -> QuerySet[Puzzle]:
    """With the retired ones, so that old links and histories keep working."""
    assert game.puzzles is not None
    edition = _edition(game.puzzles.file)
    if edition and not _is_stocked(game, edition):
        _stock(game, game.puzzles.file, edition)
    own = Puzzle.objects.filter(game=game.info.slug, rules_version=game.info.rules_version)
    return own.filter(is_withdrawn=False)


def offered(game: Game[Any]) -> QuerySet[Puzzle]:
    return playable(game).filter(is_retired=False)


@cache
def _edition(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:16] if file.exists() else ""


def _is_stocked(game: Game[Any], edition: str) -> bool:
    return Puzzle.objects.filter(game=game.info.slug, edition=edition, is_retired=False).exists()


def _stock(game: Game[Any], file: Path, edition: str) -> None:
    rows = [Puzzle.of(game, each.position, each.verdict, edition=edition) for each in read(file)]
    with transaction.atomic():
        locks.take_turns(f"puzzles of {game.info.slug}")
        if _is_stocked(game, edition):
            return
        Puzzle.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=["id"], update_fields=_FROM_THE_SET
        )
        shipped = Puzzle.objects.filter(game=game.info.slug).exclude(edition="")
        shipped.exclude(edition=edition).update(is_retired=True)
