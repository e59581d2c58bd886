"""A `game_over` notice in words: what ended, why, and what came of it for the reader."""

from django.conf import settings
from django.utils.translation import gettext as _

from lobby.inbox.models import Notice
from lobby.inbox.wording import Worded, words_for
from lobby.tables.models import EndReason, Table
from lobby.turns import words

GAME_ENDED = "game_ended"
RIVALS_LEFT = "rivals_left"
SEAT_LOST = "seat_lost"
TABLE_CLOSED = "table_closed"


@words_for(GAME_ENDED)
def game_ended(notice: Notice) -> Worded:
    table = words.table_of(notice)
    index = table.index_of(notice.user_id)
    assert index is not None
    if table.result is None:
        return words.about_table(notice, _("Game aborted"), _why(table, index), _refund(table))
    sentences = _why(table, index), _rank(table, table.result, index), _pot(table, index)
    return words.about_table(notice, _("Game over"), *sentences)


@words_for(RIVALS_LEFT)
def rivals_left(notice: Notice) -> Worded:
    table = words.table_of(notice)
    return words.about_table(
        notice,
        _("Game decided"),
        _("All the others have left."),
        _pot(table, table.index_of(notice.user_id)),
        _("The computer has taken over, so that you can finish the game for its points."),
    )


@words_for(SEAT_LOST)
def seat_lost(notice: Notice) -> Worded:
    table, why = words.table_of(notice), notice.facts["why"]
    reasons = {
        "missed": _("You missed too many deadlines in a row, which counts as leaving."),
        "stalled": _("You did not move before the deadline, which counts as leaving."),
        "absent": _("You were away when the game ended, which counts as leaving."),
        "out_of_time": _("Your time ran out."),
        "host": _("The host freed your seat before the start."),
    }
    if why == "host":
        return words.about_table(notice, _("Seat lost"), reasons[why], _refund(table))
    penalty = _("It cost you %(points)d leaderboard points.") % {"points": settings.LEAVER_PENALTY}
    stake = _("You lost your stake of %(stake)d Taler.") % {"stake": table.stake}
    return words.about_table(
        notice,
        _("Seat lost"),
        reasons[why],
        penalty if why != "out_of_time" and table.kind.gives_points else "",
        stake if table.stake else "",
    )


@words_for(TABLE_CLOSED)
def table_closed(notice: Notice) -> Worded:
    table = words.table_of(notice)
    is_by_admin = table.end_reason == EndReason.ADMIN
    why = _("An admin closed it.") if is_by_admin else _("It waited too long for its start.")
    return words.about_table(notice, _("Table closed"), why, _refund(table))


def _why(table: Table, index: int) -> str:
    if table.seats[index].lost_by == "out_of_time":
        return _("Your time ran out.")
    loser = {"name": next((seat.name for seat in table.seats if seat.lost_by), "")}
    reasons: dict[str, str] = {
        "": _("The last move was made.") if table.result else "",
        EndReason.ADMIN: _("An admin ended it."),
        EndReason.ORGANISER: _("The organiser ended it."),
        EndReason.IDLE: _("Nobody had moved for too long."),
        EndReason.DESERTED: _("Everyone had been away for too long."),
        EndReason.NO_SHOW: _("A player did not come."),
        EndReason.LAST_PERSON: _("The others had left, and nobody played on."),
        EndReason.RESIGNED: _("%(name)s resigned.") % loser,
        EndReason.OUT_OF_TIME: _("%(name)s ran out of time.") % loser,
    }
    return reasons.get(table.end_reason, "")


def _rank(table: Table, result: dict[str, list[int]], index: int) -> str:
    ranks = result["ranks"]
    if len(ranks) == 1:
        return ""
    if ranks[index] == 1:
        return _("You won!") if ranks.count(1) == 1 else _("You shared the victory.")
    if len(ranks) == 2:
        return _("%(name)s won.") % {"name": table.seats[1 - index].name}
    return _("You came in at rank %(rank)d of %(count)d.") % {
        "rank": ranks[index],
        "count": len(ranks),
    }


def _pot(table: Table, index: int | None) -> str:
    taler = table.payouts[index] if table.payouts and index is not None else 0
    return _("You got %(taler)d Taler from the pot.") % {"taler": taler} if taler else ""


def _refund(table: Table) -> str:
    return _("Your stake was returned.") if table.stake and not table.payouts else ""
