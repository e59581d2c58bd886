"""`your_turn` and `reminder`: written as a table calls, and read once it no longer does."""

from typing import Any

from django.dispatch import receiver
from django.utils.translation import gettext as _

from lobby.inbox import notices
from lobby.inbox.models import Kind, Notice
from lobby.inbox.wording import Worded, words_for
from lobby.tables import signals
from lobby.tables.core.calls import Call
from lobby.tables.models import Table
from lobby.turns import words

MISSED = "deadline_missed"
KINDS_AND_CAUSES = {
    Call.TURN: (Kind.YOUR_TURN, "your_move"),
    Call.REMINDER: (Kind.REMINDER, "deadline_near"),
    Call.START: (Kind.YOUR_TURN, "table_full"),
}


@receiver(signals.called)
def send_call(table: Table, call: Call, user_id: int, deadline: float | None, **_: Any) -> None:
    facts = {} if deadline is None else {"deadline": deadline, "then": _if_missed(table)}
    notices.send(user_id, *KINDS_AND_CAUSES[call], table_id=table.id, facts=facts)


@receiver(signals.calls_ended)
def settle_calls(table: Table, calls: Call, **_: Any) -> None:
    causes = [KINDS_AND_CAUSES[call][1] for call in calls]
    notices.mark_read(Notice.objects.filter(subject=table.id, cause__in=causes))


@receiver(signals.deadline_missed)
def tell_of_miss(table: Table, user_id: int, **_: Any) -> None:
    seat = table.seat_of(user_id)
    facts = {"last_chance": seat is not None and seat.is_on_last_chance}
    notices.send(user_id, Kind.REMINDER, MISSED, table_id=table.id, facts=facts)


@receiver([signals.looked, signals.seat_lost])
def settle_miss(table: Table, user_id: int, **_: Any) -> None:
    notices.mark_read(Notice.objects.filter(subject=table.id, user=user_id, cause=MISSED))


def _if_missed(table: Table) -> str:
    assert table.to_move is not None
    is_last = table.seats[table.to_move].is_on_last_chance and not table.is_side_decision
    return "leaving" if is_last or not table.days else "computer"


@words_for("your_move")
def your_move(notice: Notice) -> Worded:
    is_warned = notice.facts["then"] == "leaving" and words.table_of(notice).days
    return words.about_table(
        notice, _("Your turn"), _deadline(notice), _consequence(notice) if is_warned else ""
    )


@words_for("deadline_near")
def deadline_near(notice: Notice) -> Worded:
    return words.about_table(notice, _("Reminder"), _deadline(notice), _consequence(notice))


@words_for("table_full")
def table_full(notice: Notice) -> Worded:
    text = _("The last seat was taken. As the host, you start the game.")
    return words.about_table(notice, _("Table full"), text)


@words_for(MISSED)
def deadline_missed(notice: Notice) -> Worded:
    warning = _("Missing the next deadline too counts as leaving the game.")
    return words.about_table(
        notice,
        _("Deadline missed"),
        _("The computer made your turn."),
        warning if notice.facts["last_chance"] else "",
    )


def _deadline(notice: Notice) -> str:
    return _("Deadline: %(moment)s.") % {"moment": words.moment(notice.facts["deadline"])}


def _consequence(notice: Notice) -> str:
    if notice.facts["then"] == "leaving":
        return _("Missing it counts as leaving the game.")
    return _("After that, the computer moves for you.")
