from lobby.ladder.models import Award
from lobby.tables.core import move_path
from lobby.tables.core.change import changing
from tests.tables.helpers import GIVE, KEEP, against_computer


def badges_of(user):
    return set(Award.objects.filter(user=user).values_list("badge", flat=True))


def steer(at, winner, *, moves=12, cause="person"):
    """Plays the tiny game for every seat, the computers' too, so that `winner` gets each card."""
    while moves and not at.table.is_over:
        with changing(at.id) as change:
            seat = change.table.seats[change.table.to_move]
            wins = seat.user == (winner and winner.pk)
            move_path.apply(change, KEEP if wins else GIVE, cause if seat.user else "computer")
        moves -= 1
    return at


def win(user, level="easy", **settings):
    """The computer may keep the first card, which is not enough."""
    return steer(against_computer(user, level=level, **settings), user)
