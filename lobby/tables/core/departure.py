"""Taking a person out of a running game, whether they ask for it or their time has run out."""

from lobby.tables.core import banks, deadlines, ending, time_controls
from lobby.tables.core.change import Change
from lobby.tables.models import EndReason
from lobby.tables.seats import Loss

# The causes of their rows in the log.
LOSS_CAUSES: dict[Loss, str] = {"resigned": "resign", "out_of_time": "flag"}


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
    _leave_to_the_computer(change, index, "leave")


def lose(change: Change, index: int, how: Loss) -> None:
    """A loss with no penalty. With two seats the game ends; with more, the computer plays on."""
    table = change.table
    table.seats[index].lost_by = how
    if len(table.seats) > 2:
        _leave_to_the_computer(change, index, LOSS_CAUSES[how])
    else:
        change.log(LOSS_CAUSES[how], index)
        ending.finish_by_loss(change, index, EndReason(how))


def abort_if_mover_never_came(change: Change) -> bool:
    """For when the mover's time is up. Returns whether that has ended the game."""
    table = change.table
    assert table.to_move is not None
    is_awaited = table.kind.no_show == "abort" and time_controls.of(table).is_live
    if not (is_awaited and table.seats[table.to_move].missed_start):
        return False
    change.log("abort", table.to_move)
    ending.call_off(change, EndReason.NO_SHOW)
    return True


def _leave_to_the_computer(change: Change, index: int, cause: str) -> None:
    table = change.table
    banks.book_time_taken(table, change.now)
    ending.lock_people(table)
    ending.take_out(change, index, cause)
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
