from typing import Any

from django.db.models import F
from django.dispatch import receiver

from lobby.accounts import signals
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.jobs import batches
from lobby.puzzles.models import Attempt, Solver


@receiver(signals.exporting)
def export_puzzles(user: User, **_: Any) -> Json:
    attempts = Attempt.objects.filter(user=user).order_by("pk")
    fields = ("puzzle", "at", "was_right", "change", "last_at", "is_solved", "shown_on")
    solvers = Solver.objects.filter(user=user)
    return {
        "puzzles": list(attempts.values(*fields, game=F("puzzle__game"))),
        "puzzle_ratings": {solver.game: solver.skill.value for solver in solvers},
    }


@receiver(signals.leaving)
def forget_most_attempts(user: User, **_: Any) -> None:
    batches.delete(Attempt.objects.filter(user=user))


@receiver(signals.deleting)
def forget_solver(user: User, **_: Any) -> None:
    Attempt.objects.filter(user=user).delete()
    Solver.objects.filter(user=user).delete()
