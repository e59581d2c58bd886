"""What comes next. The organiser's page and the actions ask here, so they cannot disagree."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lobby.errors import Conflict, Invalid, Refused
from lobby.tournaments.core import deadlines
from lobby.tournaments.core.record import Record
from lobby.tournaments.formats import swiss
from lobby.tournaments.models import Format, Status


@dataclass(frozen=True)
class Step:
    code: str
    action: Literal["pair", "start", "close", "join", "play"] | None = None
    round: int = 0
    count: int = 0
    at: float | None = None  # a deadline, or when it happens by itself
    table_id: str | None = None


def next_step(record: Record) -> Step:
    tournament, number = record.tournament, len(record.rounds)
    if tournament.is_over:
        return Step(tournament.status)
    if tournament.is_duplicate:
        return _in_a_duplicate(record)
    if tournament.status == Status.OPEN and (obstacle := _obstacle(record)):
        return obstacle
    if record.pending:
        games = sum(len(it.players) > 1 for it in record.pending)
        return Step("games_run", round=number, count=max(1, games))
    if not record.has_round_left:
        return Step("close", "close", number, at=deadlines.closes_at(tournament))
    action: Literal["pair", "start"] = "start" if record.draft else "pair"
    return Step(action, action, number + 1, at=deadlines.next_round_at(tournament))


def refusal(step: Step) -> Refused:
    """Why something else than this step cannot be done."""
    values = {"count": step.count, "round": step.round}
    if step.code in Status.values:
        return Conflict("over", _("This tournament is over."))
    if step.code == "too_many_rounds":
        message = ngettext(
            "With so few entrants, there can be only %(count)d round.",
            "With so few entrants, there can be at most %(count)d rounds.",
            step.count,
        )
        return Invalid(step.code, message % values)
    if step.code == "final_too_large":
        return Invalid(step.code, _("The final needs at least %(count)d entrants.") % values)
    messages = {
        "too_few": _("A tournament needs at least two entrants."),
        "games_run": _("Round %(round)d has started, and its games are not all over.") % values,
        "deals_run": _("Not everyone has played all the deals yet."),
        "close": _("The last round has been played."),
    }
    if step.code in messages:
        return Conflict("no_round_left" if step.code == "close" else step.code, messages[step.code])
    return Conflict("round_left", _("Round %(round)d has not been played yet.") % values)


def _obstacle(record: Record) -> Step | None:
    tournament, entrants = record.tournament, len(record.active)
    if entrants < 2:
        return Step("too_few", count=entrants)
    most = swiss.most_rounds(entrants, tournament.seats)
    if tournament.format == Format.SWISS and tournament.rounds > most:
        return Step("too_many_rounds", count=most)
    if tournament.final > entrants:
        return Step("final_too_large", count=tournament.final)
    return None


def _in_a_duplicate(record: Record) -> Step:
    tournament = record.tournament
    if tournament.status == Status.OPEN:
        return Step("start", "start", 1)
    if len(record.entrants) < 2:
        return Step("too_few", count=len(record.entrants), at=tournament.deadline)
    if playing := sum(record.deals_done(pk) < tournament.rounds for pk in record.active):
        return Step("deals_run", count=playing, at=tournament.deadline)
    return Step("close", "close", at=tournament.deadline)
