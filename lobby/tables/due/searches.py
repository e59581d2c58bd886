"""The search for a quick game ends for whoever has left its page."""

from lobby.tables.core import deadlines, seating
from lobby.tables.core.change import Change


def unseat_absent(change: Change) -> None:
    seats = change.table.seats
    for index in reversed(range(len(seats))):
        if deadlines.has_stopped_searching(seats[index], change.now):
            seating.get_up(change, index)
