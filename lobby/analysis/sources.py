"""What the board can be opened on: a game that has ended, or a saved analysis."""

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.analysis import trees
from lobby.analysis.models import Line
from lobby.contract import Json
from lobby.errors import Conflict
from lobby.tables.core import access
from lobby.tables.models import Table
from lobby.tables.reading import history


def finished_table(table_id: str, user: User) -> Table:
    table = access.watchable(table_id, user.pk)
    if not table.is_over or not table.state:
        raise Conflict("not_over", _("Only a game that has ended can be analysed."))
    if table.is_sealed:
        raise access.sealed(table, _("A daily deal can be analysed once it has closed."))
    return table


def tree_of_table(table: Table) -> Json:
    steps = [(row.move, row.draws) for row in history.played_rows(table)]
    return trees.of_line(table.options, steps, [seat.name for seat in table.seats]).as_json()


def tree_of_line(line: Line) -> Json:
    table = Table.objects.filter(pk=line.table_id).only("seats").first() if line.table_id else None
    return {**line.tree, "names": [seat.name for seat in table.seats]} if table else line.tree


def table_behind(user: User, table_id: str, line_id: str) -> str:
    """The id of the game that a new analysis began as, if any."""
    if table_id:
        return finished_table(table_id, user).id
    return Line.objects.filter(pk=line_id).values_list("table_id", flat=True).first() or ""


def described(line: Line, reader: User) -> Json:
    return {
        "id": line.id,
        "name": line.name,
        "rev": line.rev,
        "url": line.get_absolute_url(),
        "isYours": line.owner_id == reader.pk,
    }
