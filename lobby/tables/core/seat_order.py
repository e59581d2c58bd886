"""Who sits where. The first seat starts."""

from lobby import deal
from lobby.tables.models import First, Table
from lobby.tables.seats import Seat


def draw(table: Table) -> None:
    """By lot, as far as the table's `first` leaves it open. Its shares must be noted before."""
    deal.random_source(table.seed, "seating").shuffle(table.seats)
    if table.first == First.NEXT:
        _move_up(table)
    elif starters := _may_start(table):
        table.seats.remove(starters[0])
        table.seats.insert(0, starters[0])


def for_rematch(old: Table) -> dict[str, object]:
    """The columns that say who starts the next game. It does not matter who asks for it."""
    if old.bank_minutes:
        return {"first": First.NEXT, "first_id": old.seats[1].user}
    if old.first == First.LOT:
        return {}
    return {"first": old.first, "first_id": old.first_id or old.host_id}


def _may_start(table: Table) -> list[Seat]:
    """Nobody, if the lot decides."""
    host = table.first_id or table.host_id
    if table.first == First.HOST:
        return [seat for seat in table.people if seat.user == host]
    if table.first == First.GUEST:
        return [seat for seat in table.people if seat.user != host]
    return []


def _move_up(table: Table) -> None:
    """The previous starter sits last. Newcomers sit before them, in the order of the lot."""
    previous = Table.objects.only("seats").filter(pk=table.previous_id).first()
    places = {_who(seat): place for place, seat in enumerate(previous.seats if previous else [])}
    newcomer, last = len(places), len(places) + 1
    table.seats.sort(key=lambda seat: places.get(_who(seat), newcomer) or last)


def _who(seat: Seat) -> int | str:
    return seat.name if seat.user is None else seat.user
