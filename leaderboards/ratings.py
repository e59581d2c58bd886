"""Ratings from games between people, by OpenSkill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db.models import QuerySet
from openskill.models import PlackettLuce

from leaderboards import booking, periods, totals
from leaderboards.models import Rating
from lobby import clock
from lobby.accounts.models import User
from lobby.daily import days
from lobby.database.prepared import insert, prepared
from lobby.tables.models import Table

# With a limited sigma, a favourite's win cannot lower their rating.
MODEL = PlackettLuce(limit_sigma=True)
FIRST_RATING = 1000
SCALE = 40


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma

    @property
    def value(self) -> int:
        """The number that people see: a skill that they very likely have at least."""
        return round(FIRST_RATING + SCALE * (self.mu - 3 * self.sigma))


def after_game(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    teams = [[MODEL.rating(*skill)] for skill in skills]
    rated = MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    return [Skill(player.mu, player.sigma) for (player,) in rated]


def skill_of(user_id: int, game: str) -> Skill:
    return Skill(*next(iter(_latest(user_id, game)), ()))


def rate(table: Table, ranks: Mapping[int, int]) -> None:
    """Moves the ratings of a table's people, once. An account that is gone plays as a newcomer."""
    if len(ranks) < 2 or _rated_at(table.id):
        return
    users = {user.pk: user for user in booking.accounts(list(ranks))}
    before = {user_id: skill_of(user_id, table.game) for user_id in ranks}
    for user_id, new in _new_skills(table, ranks, before).items():
        if user_id in users:
            _keep(table, users[user_id], before[user_id], new)


def _new_skills(
    table: Table, ranks: Mapping[int, int], before: Mapping[int, Skill]
) -> dict[int, Skill]:
    def among(people: list[int]) -> dict[int, Skill]:
        after = after_game([before[pk] for pk in people], [ranks[pk] for pk in people])
        return dict(zip(people, after, strict=True))

    leavers = {seat.user: seat for seat in table.seats if seat.is_out}
    stayers = [pk for pk in ranks if pk not in leavers]
    # Nobody gains from one who left before the game was under way.
    counted = [pk for pk in ranks if pk not in leavers or not leavers[pk].left_early]
    skills = among(counted) if len(counted) > 1 else {}
    # Each leaver loses to those who stayed. A tie with a stronger leaver would be a gain.
    return skills | {pk: among([*stayers, pk])[pk] for pk in ranks if pk in leavers}


def _keep(table: Table, user: User, old: Skill, new: Skill) -> None:
    rating = Rating(
        table_id=table.id,
        user=user,
        game=table.game,
        at=clock.now(),
        mu=new.mu,
        sigma=new.sigma,
        value=new.value,
        change=new.value - old.value,
    )
    insert(rating)
    board = periods.board(table.game, periods.Period.RATING, days.today())
    totals.update(user, [board], lambda _: new.value)


@prepared
def _latest(user_id: int, game: str) -> QuerySet[Rating, tuple[float, float]]:
    newest_first = Rating.objects.filter(user=user_id, game=game).order_by("-pk")
    return newest_first.values_list("mu", "sigma")[:1]


@prepared
def _rated_at(table_id: str) -> QuerySet[Rating, tuple[int]]:
    return Rating.objects.filter(table_id=table_id).values_list("user")
