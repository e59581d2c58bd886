"""What a finished game earns its people: badges, and the first win against a level."""

import logging
from typing import Any

from django.db.models import QuerySet

from lobby.contract.ladder import Author, Badge, Step, Story
from lobby.database.prepared import prepared
from lobby.ladder import rungs
from lobby.ladder.models import Award
from lobby.rewards.earning import earn
from lobby.rewards.models import Deed
from lobby.tables import kinds
from lobby.tables.core import results, seating, store
from lobby.tables.models import Row, Status, Table

logger = logging.getLogger(__name__)

# By the cause of a row of one's own seat. A standing order is the player's own decision.
AUTHORS: dict[str, Author] = {
    "person": "player",
    "order": "player",
    "computer": "stand_in",
    "timeout": "stand_in",
}


def counts(table: Table) -> bool:
    """Whether the table was played to its end, and not for practice or at one device."""
    is_for_real = not table.kind.is_practice and not table.kind.at_one_device
    return table.status == Status.FINISHED and is_for_real and results.is_played_out(table)


def is_ladder_win(table: Table, seat: int) -> bool:
    """For a table that counts. Such a game has no clock, so every move was the player's own."""
    assert table.result is not None
    ranks = table.result["ranks"]
    return table.kind is kinds.COMPUTER and ranks[seat] == 1 and ranks.count(1) == 1


def award(table: Table) -> None:
    """In the transaction that ends the table, once its last rows are stored."""
    ladder = table.rules.ladder
    if ladder is None or not counts(table):
        return
    people = store.lock_people(seat.user for seat in table.people)
    had = set(_badges(list(people), table.game))
    log = _log(table.id)
    awards = []
    for user in people.values():
        seat = table.index_of(user.pk)
        assert seat is not None
        story = _story(table, log, seat)
        awards += [
            Award(user=user, game=table.game, badge=badge.name, table_id=table.id)
            for badge in ladder.badges
            if (user.pk, badge.name) not in had and _is_earned(badge, story)
        ]
        if is_ladder_win(table, seat):
            key = rungs.reward_key(table.game, seating.level_of(table))
            earn(user, Deed.FIRST_WIN, key, table_id=table.id)
    Award.objects.bulk_create(awards)


@prepared
def _badges(user_ids: list[int], game: str) -> QuerySet[Award, tuple[int, str]]:
    return Award.objects.filter(user__in=user_ids, game=game).values_list("user", "badge")


@prepared
def _log(table_id: str) -> QuerySet[Row, Any]:
    return Row.objects.filter(table=table_id).order_by("seq").values_list("seat", "cause", "events")


def _story(table: Table, log: list[Any], own_seat: int) -> Story:
    assert table.result is not None
    steps = [
        Step(AUTHORS.get(cause, "other") if seat == own_seat else "other", events)
        for seat, cause, events in log
    ]
    return Story(own_seat, steps, results.ranks_by_the_rules(table.result))


def _is_earned(badge: Badge, story: Story) -> bool:
    try:
        return badge.is_earned(story)
    except Exception:
        # Raised from here, a game's fault would refuse its last move for ever.
        logger.exception("The badge %s could not be judged.", badge.name)
        return False
