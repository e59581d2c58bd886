"""What the leaderboards hear from the lobby."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from leaderboards import booking, ratings, totals
from leaderboards.models import Rating, Result, Total
from lobby.accounts import signals as accounts
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.jobs import batches
from lobby.tables import signals as tables
from lobby.tables.core import store
from lobby.tables.models import Table
from lobby.web.ranking import is_listed


@receiver(tables.points_earned)
def count_points(table: Table, seat: int, points: int, **_: Any) -> None:
    booking.count(table, seat, points)


@receiver(tables.ranked)
def move_ratings(table: Table, ranks: dict[int, int], **_: Any) -> None:
    ratings.rate(table, ranks)


@receiver(tables.won_by_staying)
def note_win_without_points(table: Table, **_: Any) -> None:
    booking.note_win(table, table.seats.index(table.people[0]))


@receiver(accounts.standing_changed)
def follow_standing(user: User, **_: Any) -> None:
    """A guest who signs up appears with the points they have; a bot or a ban goes off the lists."""
    for stored in store.lock_people([user.pk]).values():
        totals.set_listed(stored.pk, is_listed(stored))


@receiver(accounts.exporting)
def export_results(user: User, lazily: bool = False, **_: Any) -> Json:
    results = Result.objects.filter(user=user).order_by("pk")
    rated = Rating.objects.filter(user=user).order_by("pk")
    sections: Json = {
        "results": results.values("table_id", "game", "at", "points", "score", "rank"),
        "ratings": rated.values("table_id", "game", "at", "value", "mu", "sigma"),
    }
    return {name: rows.iterator(200) if lazily else list(rows) for name, rows in sections.items()}


@receiver(accounts.leaving)
def delete_results_in_batches(user: User, **_: Any) -> None:
    batches.delete(Result.objects.filter(user=user))
    batches.delete(Rating.objects.filter(user=user))


@receiver(accounts.deleting)
def forget_results(user: User, **_: Any) -> None:
    unlist(user)
    Total.objects.filter(user=user).delete()
    Result.objects.filter(user=user).delete()
    Rating.objects.filter(user=user).delete()


@receiver(pre_delete, sender=User)
def unlist(instance: User, **_: Any) -> None:
    """Totals go with their user, and the tallies must hear of it."""
    store.lock_people([instance.pk])
    totals.set_listed(instance.pk, False)
