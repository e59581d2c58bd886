"""A player answers a puzzle, and may then ask for its solution. An admin can withdraw it."""

from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import Conflict, Unauthorized
from lobby.puzzles import daily, ratings
from lobby.puzzles.models import Attempt, Puzzle, PuzzleOfTheDay, Solver
from lobby.rewards import earning
from lobby.rewards.models import Deed, Reward
from lobby.tables.core import store


class Booked(NamedTuple):
    attempt: Attempt
    is_first: bool = False
    reward: Reward | None = None


@transaction.atomic
def answer(user: User, puzzle: Puzzle, is_right: bool) -> Booked:
    """Only a first answer rates. The player's lock makes one of two at once the first."""
    stored = store.lock_people([user.pk]).get(user.pk)
    if stored is None or not stored.is_active:
        raise Unauthorized("logged_out", _("You are no longer logged in."))
    day = daily.still_paying(puzzle) if is_right else None
    earlier = attempt_of(user.pk, puzzle.pk)
    attempt = earlier or _rated_attempt(user, puzzle, is_right)
    attempt.is_solved |= is_right
    attempt.last_at = clock.now()
    attempt.save()
    reward = None
    if day and not has_seen_solution(attempt, day):
        reward = earning.earn(user, Deed.PUZZLE, day.reward_key)
    return Booked(attempt, earlier is None, reward)


def ask_for_solution(user_id: int | None, puzzle: Puzzle) -> Booked:
    attempt = attempt_of(user_id, puzzle.pk)
    if attempt is None:
        raise Conflict("not_tried", _("Try a move first. After that you can see the solution."))
    attempt.shown_on = daily.today()
    Attempt.objects.filter(pk=attempt.pk).update(shown_on=attempt.shown_on)
    return Booked(attempt)


@transaction.atomic
def withdraw(puzzle: Puzzle) -> None:
    """If it is today's, the day gets another. The day still pays each player only once."""
    Puzzle.objects.filter(pk=puzzle.pk).update(is_withdrawn=True)
    puzzle.days.filter(day=daily.today()).delete()


def restore(puzzle: Puzzle) -> None:
    Puzzle.objects.filter(pk=puzzle.pk).update(is_withdrawn=False)


def attempt_of(user_id: int | None, puzzle_id: str) -> Attempt | None:
    return Attempt.objects.filter(user=user_id, puzzle=puzzle_id).first() if user_id else None


def has_seen_solution(attempt: Attempt | None, day: PuzzleOfTheDay) -> bool:
    """Since that day began. It then earns nothing."""
    return attempt is not None and attempt.shown_on is not None and attempt.shown_on >= day.day


def _rated_attempt(user: User, puzzle: Puzzle, is_right: bool) -> Attempt:
    """Moves both ratings. The attempt is not yet saved."""
    solver = Solver.objects.get_or_create(user=user, game=puzzle.game)[0]
    row = Puzzle.objects.filter(pk=puzzle.pk)
    puzzle.mu, puzzle.sigma = row.select_for_update(no_key=True).values_list("mu", "sigma").get()
    before = solver.skill
    own, puzzles = ratings.after_answer(before, puzzle.skill, is_right)
    solver.mu, solver.sigma = own
    solver.save()
    puzzle.mu, puzzle.sigma = puzzles
    row.update(**puzzles._asdict())
    return Attempt(user=user, puzzle=puzzle, was_right=is_right, change=own.value - before.value)
