"""What Python calls: making a move, and rating a position or all the moves in it.

A pile is two words, `low` and `high`, and never holds the tile in hand.
"""

from borgo.master.core.journal import keep, undo
from borgo.master.core.laying import lay, list_places, set_figure
from borgo.master.core.layout import MERIT, Box
from borgo.master.core.machine import as_int, lowest_bit, put
from borgo.master.core.prospects import count_pile
from borgo.master.core.rating import conclude, foresee, rerate, touch_all
from lobby.contract.jit import entry


@entry
def make(boards: Box, desks: Box, books: Box, seat: int, cell: int, face: int, area: int) -> None:
    """Plays a move for good, unchecked. An area of -1 is no figure."""
    board, desk, book = boards[0], desks[0], books[0]
    lay(board, desk, book.faces[face], cell, seat)
    if area >= 0:
        set_figure(board, desk, area, seat)
    keep(desk.journal)


@entry
def rate(boards: Box, desks: Box, books: Box, seat: int, low: int, high: int, kind: int) -> int:
    """Fills `desk.moves` and `desk.outlooks` with the seat's moves, and says how many they are.

    With a kind of -1 the seat is yet to draw, and the first outlook is that of the position.
    """
    board, desk, book = boards[0], desks[0], books[0]
    journal, places, goes_on = desk.journal, desk.places[0], low | high
    place_count = list_places(board, desk, book, kind, places) if kind >= 0 else 0
    if goes_on:
        count_pile(board, desk.odds, book, low, high, (seat + (kind >= 0)) % board.players)
        touch_all(board, journal)
        rerate(board, desk, book)
        keep(journal)
    if kind < 0:
        if goes_on:
            foresee(board, desk, book, seat, desk.outlooks[0])
        else:
            conclude(board, desk, seat, desk.outlooks[0])

    count = desk.best = 0
    for index in range(place_count):
        cell, face = as_int(places[index, 0]), places[index, 1]
        spots = lay(board, desk, book.faces[face], cell, seat)
        area = twin = -1
        while True:
            if goes_on:
                rerate(board, desk, book)
                foresee(board, desk, book, seat, desk.outlooks[count])
            else:
                conclude(board, desk, seat, desk.outlooks[count])
            put(desk.moves[count], 0, (cell, face, area, twin))
            if desk.outlooks[count, MERIT] > desk.outlooks[desk.best, MERIT]:
                desk.best = count
            count += 1
            if area >= 0:
                undo(board, journal)
            if not spots:
                break
            area, twin = lowest_bit(spots), 0
            spots ^= 1 << area
            while desk.laid[0, twin] != desk.laid[0, area]:
                twin += 1
            set_figure(board, desk, area, seat)
        undo(board, journal)
    return count
