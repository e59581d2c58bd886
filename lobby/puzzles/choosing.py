"""Which puzzle a player gets next."""

import random
from typing import Any

from django.db.models import F
from django.db.models.functions import Abs

from lobby.contract import Game
from lobby.puzzles import daily, stock
from lobby.puzzles.models import Attempt, Solver
from lobby.puzzles.ratings import Skill

NEAREST = 8  # the lot is drawn among these, so that skipping leads somewhere else


def skill_of(user_id: int | None, game: Game[Any]) -> Skill | None:
    """None before the player's first answer."""
    solver = Solver.objects.filter(user=user_id, game=game.info.slug).first() if user_id else None
    return solver.skill if solver else None


def next_id(game: Game[Any], user_id: int | None, theme: str = "", after: str = "") -> str | None:
    """A new one near the player's rating. With none left, the one that they tried longest ago."""
    pool = stock.offered(game)
    if theme:
        pool = pool.filter(theme=theme)
    others = pool.exclude(pk=after)
    attempts = Attempt.objects.filter(user=user_id) if user_id else Attempt.objects.none()
    new = others.exclude(pk__in=attempts.values("puzzle"))
    mu = (skill_of(user_id, game) or Skill()).mu
    nearest = [*new.order_by(Abs(F("mu") - mu), "?").values_list("pk", flat=True)[:NEAREST]]
    # The puzzle of the day has a way of its own, and a theme would give it away.
    of_the_day = daily.todays(game)
    besides = [pk for pk in nearest if of_the_day is None or pk != of_the_day.puzzle_id]
    if nearest:
        return random.choice(besides or nearest)
    again = attempts.filter(puzzle__in=others).order_by("last_at").values_list("puzzle", flat=True)
    return again.first() or pool.values_list("pk", flat=True).first()
