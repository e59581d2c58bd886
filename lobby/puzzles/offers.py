"""What a reader could do next with a game's puzzles, for the hall and the home page."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.urls import reverse
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.contract import Game
from lobby.puzzles import actions, daily
from lobby.rewards import earning
from lobby.rewards.models import Deed, Reward


@dataclass(frozen=True)
class Day:
    """How a reader stands with the puzzle of the day."""

    day: date
    puzzle_id: str
    is_solved: bool
    is_given_up: bool
    taler: int  # that solving it now would earn
    is_member: bool

    @property
    def is_done(self) -> bool:
        return self.is_solved or self.is_given_up

    @property
    def line(self) -> str:
        if self.is_solved:
            return _("Solved. There is a new one tomorrow.")
        if self.is_given_up:
            return _("You have seen the solution. There is a new one tomorrow.")
        if not self.taler:
            return _("One position, one clearly best move, the same for everyone.")
        if self.is_member:
            return _("Solving it earns %(amount)d Taler.") % {"amount": self.taler}
        text = _("Solving it earns %(amount)d Taler, to collect with an account.")
        return text % {"amount": self.taler}


@dataclass(frozen=True)
class Offer:
    title: str
    line: str
    url: str
    is_done: bool  # today's puzzle is; `url` then leads to a further one
    overview_url: str


def offer(game: Game[Any], user: User | AnonymousUser) -> Offer | None:
    """None if the game has no puzzles. It takes one query for a visitor, and three for a player."""
    day = day_of(game, user)
    if day is None:
        return None
    slug = game.info.slug
    overview = reverse("puzzles", args=[slug])
    if not day.is_done:
        url = reverse("puzzle_today", args=[slug])
        return Offer(_("Puzzle of the day"), day.line, url, False, overview)
    line = _("Today’s is done. Here is another, to suit your rating.")
    return Offer(_("More puzzles"), line, reverse("puzzle_next", args=[slug]), True, overview)


def day_of(game: Game[Any], user: User | AnonymousUser) -> Day | None:
    chosen = daily.todays(game) if game.puzzles else None
    if chosen is None:
        return None
    rewards = Reward.objects.filter(deed=Deed.PUZZLE, key=chosen.reward_key)
    is_solved = isinstance(user, User) and rewards.filter(user=user).exists()
    is_given_up = actions.has_seen_solution(actions.attempt_of(user.pk, chosen.puzzle_id), chosen)
    taler = 0 if is_solved or is_given_up else earning.amount_for(Deed.PUZZLE, user)
    is_member = isinstance(user, User) and not user.is_guest
    return Day(chosen.day, chosen.puzzle_id, is_solved, is_given_up, taler, is_member)
