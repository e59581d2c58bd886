"""The last two tiles of a game with two seats, solved by alpha-beta."""

from borgo.master.core.journal import undo
from borgo.master.core.laying import lay, list_places, set_figure
from borgo.master.core.layout import LEAD, Array, Box, Record
from borgo.master.core.machine import as_int, lowest_bit
from borgo.master.core.rating import conclude
from lobby.contract.jit import entry, inner

NO_MOVE = -1e6


@entry
def solve(boards: Box, desks: Box, books: Box, seat: int, kind: int, last: int) -> float:
    """The seat's final lead if both play best, or `NO_MOVE` if its tile fits nowhere."""
    board, desk, book = boards[0], desks[0], books[0]
    best, places = NO_MOVE, desk.places[0]
    desk.best = -1
    for index in range(list_places(board, desk, book, kind, places)):
        spots = lay(board, desk, book.faces[places[index, 1]], as_int(places[index, 0]), seat)
        best = max(best, -_last_move(board, desk, book, 1 - seat, last, -best))
        while spots:
            area = lowest_bit(spots)
            spots ^= 1 << area
            set_figure(board, desk, area, seat)
            best = max(best, -_last_move(board, desk, book, 1 - seat, last, -best))
            undo(board, desk.journal)
        undo(board, desk.journal)
    return best


@inner
def _last_move(
    board: Record, desk: Record, book: Record, seat: int, kind: int, enough: float
) -> float:
    """The seat's best lead, or any that is enough. `desk.best` has the cell to try first."""
    places = desk.places[1]
    count = list_places(board, desk, book, kind, places)
    if not count:
        return _lead(board, desk, seat, desk.outlooks[0])
    best, start = NO_MOVE, 0
    while start < count and places[start, 0] != desk.best:
        start += 1
    for offset in range(count):
        index = (start + offset) % count
        spots = lay(board, desk, book.faces[places[index, 1]], as_int(places[index, 0]), seat)
        lead = _lead(board, desk, seat, desk.outlooks[0])
        while spots:
            area = lowest_bit(spots)
            spots ^= 1 << area
            set_figure(board, desk, area, seat)
            lead = max(lead, _lead(board, desk, seat, desk.outlooks[0]))
            undo(board, desk.journal)
        undo(board, desk.journal)
        if lead > best:
            best, desk.best = lead, places[index, 0]
            if best >= enough:
                break
    return best


@inner
def _lead(board: Record, desk: Record, seat: int, outlook: Array) -> float:
    conclude(board, desk, seat, outlook)
    return float(outlook[LEAD])
