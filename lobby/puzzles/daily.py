"""The puzzle of the day. It is stored when first asked for, so new puzzles cannot change it."""

import secrets
from datetime import date, timedelta
from typing import Any

from django.db.models import F, Max
from django.utils import timezone

from lobby import clock
from lobby.contract import Game
from lobby.puzzles import stock
from lobby.puzzles.models import Puzzle, PuzzleOfTheDay

# Who opened the puzzle just before midnight was promised its Taler.
OVERTIME = timedelta(minutes=30)


def today(ago: timedelta = timedelta()) -> date:
    """In the site's time zone, whatever the reader's is."""
    return timezone.localdate(clock.now() - ago, timezone.get_default_timezone())


def todays(game: Game[Any]) -> PuzzleOfTheDay | None:
    """None while the game has no puzzle at all."""
    key = {"game": game.info.slug, "day": today()}
    if chosen := PuzzleOfTheDay.objects.filter(**key).first():
        return chosen
    puzzle_id = _longest_unused(game)
    if puzzle_id is None:
        return None
    return PuzzleOfTheDay.objects.get_or_create(**key, defaults={"puzzle_id": puzzle_id})[0]


def still_paying(puzzle: Puzzle) -> PuzzleOfTheDay | None:
    """The day that this is the puzzle of, if that is today or has only just ended."""
    todays(puzzle.rules)
    return puzzle.days.filter(day__in=[today(), today(OVERTIME)]).order_by("day").last()


def _longest_unused(game: Game[Any]) -> str | None:
    """By lot among those that have never had a day."""
    rows = stock.offered(game).values_list("pk").annotate(last=Max("days__day"))
    by_age = list(rows.order_by(F("last").asc(nulls_first=True)))
    oldest = [pk for pk, last in by_age if last == by_age[0][1]]
    return secrets.choice(oldest) if oldest else None
