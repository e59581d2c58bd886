"""The only writer of totals, which keeps the tallies in step. Callers hold the person's lock."""

from collections.abc import Callable, Sequence

from leaderboards.models import Tally, Total
from lobby.accounts.models import User
from lobby.database.statements import Statements
from lobby.web.ranking import is_listed

# By hand, since every ending runs these four times, and the ORM took far longer to build them than
# the database to run them. Each `{}` takes a list of placeholders.
_READ = (
    f"SELECT board, points, listed FROM {Total._meta.db_table} WHERE user_id = %s AND board IN {{}}"
)
_WRITE = f"""
    INSERT INTO {Total._meta.db_table} (user_id, board, points, listed) VALUES {{}}
    ON CONFLICT (user_id, board) DO UPDATE SET points = EXCLUDED.points, listed = EXCLUDED.listed
"""
_TALLY = f"INSERT INTO {Tally._meta.db_table} (board, points, people) VALUES {{}}"


def update(user: User, boards: Sequence[str], new_points: Callable[[int], int]) -> None:
    """Gives a person `new_points(old points)` on each of these boards."""
    listed = is_listed(user)
    statements = Statements()
    before = statements.rows(_READ.format(_placeholders(boards)), [user.pk, *boards])
    old = {board: points for board, points, _ in before}
    after = {board: new_points(old.get(board, 0)) for board in boards}
    totals = [(user.pk, board, points, listed) for board, points in after.items()]
    tallies = [(board, points, -1) for board, points, was_listed in before if was_listed]
    tallies += [(board, points, +1) for board, points in after.items() if listed]
    for sql, rows in ((_WRITE, totals), (_TALLY, tallies)):
        if rows:
            values = ", ".join(map(_placeholders, rows))
            statements.run(sql.format(values), [value for row in rows for value in row])


def set_listed(user_id: int, listed: bool) -> None:
    """Puts all of a person's totals on the lists, or takes them off."""
    stale = Total.objects.filter(user=user_id, listed=not listed)
    if tallies := [_tally(total, +1 if listed else -1) for total in stale]:
        Tally.objects.bulk_create(tallies)
        stale.update(listed=listed)


def _tally(total: Total, people: int) -> Tally:
    return Tally(board=total.board, points=total.points, people=people)


def _placeholders(values: Sequence[object]) -> str:
    return f"({', '.join(['%s'] * len(values))})"
