"""Taking a person out of a running game, whether they ask for it or their time has run out."""

from lobby.tables.core import deadlines, ending
from lobby.tables.core.change import Change
from lobby.tables.models import EndReason


def walk_out(change: Change, index: int) -> None:
    """Takes a person out of a running game. It costs only while another person still plays."""
    table = change.table
    if not deadlines.is_contested(table):
        if table.kind.at_one_device:
            change.log("abort")  # Nobody can tell which of them pressed the button.
        else:
            change.log("leave", index)
        end_alone(change)
        return
    ending.lock_people(table)
    ending.take_out(change, index)
    if len(table.people) == 1:
        table.people[0].wake()
        table.moved_at = change.now


def end_alone(change: Change, reason: EndReason = EndReason.GAVE_UP) -> None:
    """Ends a table at which no two people play each other."""
    if change.table.settled:
        ending.lock_people(change.table)
        ending.finish_early(change)
    else:
        ending.call_off(change, reason)
