"""The only writer of totals, which keeps the tallies in step. Callers hold the person's lock."""

from collections.abc import Callable, Sequence

from leaderboards.models import Tally, Total
from lobby.accounts.models import User
from lobby.web.ranking import is_listed


def update(user: User, boards: Sequence[str], new_points: Callable[[int], int]) -> None:
    """Gives a person `new_points(old points)` on each of these boards."""
    before = list(Total.objects.filter(user=user, board__in=boards))
    old = {total.board: total.points for total in before}
    after = [
        Total(board=board, user=user, points=new_points(old.get(board, 0)), listed=is_listed(user))
        for board in boards
    ]
    Total.objects.bulk_create(
        after,
        update_conflicts=True,
        unique_fields=["user", "board"],
        update_fields=["points", "listed"],
    )
    Tally.objects.bulk_create(
        [_tally(total, -1) for total in before if total.listed]
        + [_tally(total, +1) for total in after if total.listed]
    )


def set_listed(user_id: int, listed: bool) -> None:
    """Puts all of a person's totals on the lists, or takes them off."""
    stale = Total.objects.filter(user=user_id, listed=not listed)
    if tallies := [_tally(total, +1 if listed else -1) for total in stale]:
        Tally.objects.bulk_create(tallies)
        stale.update(listed=listed)


def _tally(total: Total, people: int) -> Tally:
    return Tally(board=total.board, points=total.points, people=people)
