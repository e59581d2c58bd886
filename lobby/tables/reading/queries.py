"""Lists of tables for pages. Each is one query, however many tables there are."""

from django.db.models import BooleanField, ExpressionWrapper, QuerySet

from lobby.accounts.models import User
from lobby.tables.models import Status, Table, of_kind

_MOST_URGENT_FIRST = (
    ExpressionWrapper(of_kind(lambda kind: kind.with_people), BooleanField()).desc(),
    ExpressionWrapper(of_kind(lambda kind: kind.is_daily), BooleanField()).desc(),
    "moved_at",
)


def waiting(game: str) -> QuerySet[Table]:
    return _light().filter(game=game, listed=True, status=Status.WAITING)


def running(game: str) -> QuerySet[Table]:
    return _light().filter(game=game, listed=True, status=Status.RUNNING)


def unfinished(user: User | int) -> QuerySet[Table]:
    return _light().filter(players__user=user, players__playing=True)


def awaiting(user: User | int) -> QuerySet[Table]:
    """Tables where it is this person's move, those with other people first."""
    user_id = user.pk if isinstance(user, User) else user
    return unfinished(user).filter(awaits_id=user_id).order_by(*_MOST_URGENT_FIRST)


def kept_for(user: User | int) -> QuerySet[Table]:
    """Waiting tables that keep a seat for this person, the latest first."""
    return _light().filter(players__user=user, players__invited=True)


def finished(user: User) -> QuerySet[Table]:
    return _light().filter(players__user=user, status=Status.FINISHED).order_by("-ended_at")


def _light() -> QuerySet[Table]:
    return Table.objects.defer("state", "secret", "last_failure").order_by("-created_at")
