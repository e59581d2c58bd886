"""A duplicate's own notices. They name no table, so that none can lead to a deal."""

from datetime import UTC, datetime

from django.urls import reverse
from django.utils.translation import gettext as _

from lobby import contract
from lobby.inbox import notices, wording
from lobby.inbox.models import Kind, Notice
from lobby.tournaments.duplicate.models import Attempt, Outcome
from lobby.tournaments.models import Entrant, Entry, Tournament
from lobby.web import time_zone

INVITED, ALL_PLAYED = "duel", "duplicate_played"


def invite(tournament: Tournament, user_id: int) -> None:
    notices.send(
        user_id,
        Kind.INVITATION,
        INVITED,
        subject=_subject(tournament),
        sender_id=tournament.organiser_id,
        facts={"tournament": tournament.id, "game": tournament.game, "until": tournament.deadline},
    )


def invited(tournament: Tournament, among: set[int]) -> set[int]:
    """A notice is kept for longer than a duplicate lasts."""
    sent = Notice.objects.filter(user__in=among, subject=_subject(tournament), cause=INVITED)
    return set(sent.values_list("user", flat=True))


def tell_organiser_if_all_have_played(tournament: Tournament, last: Entrant) -> None:
    """Only the organiser can open the deals before the deadline."""
    if tournament.organiser_id in (None, last.user_id):
        return
    entrants = tournament.entrants.filter(state=Entry.IN)
    played = Attempt.objects.counted().filter(entrant__in=entrants).exclude(outcome=Outcome.OPEN)
    count = entrants.count()
    if last.state == Entry.IN and count > 1 and played.count() == count * tournament.rounds:
        notices.settle(_subject(tournament), [Kind.TOURNAMENT])
        facts = {"tournament": tournament.id, "name": tournament.name, "count": count}
        subject = _subject(tournament)
        assert tournament.organiser_id is not None
        notices.send(
            tournament.organiser_id, Kind.TOURNAMENT, ALL_PLAYED, subject=subject, facts=facts
        )


def settle_answered(tournament: Tournament) -> None:
    """Joining answers an invitation."""
    sent = Notice.objects.filter(subject=_subject(tournament), kind=Kind.INVITATION)
    notices.mark_read(sent.filter(user__in=tournament.entrants.values("user")))


def settle_all(tournament: Tournament) -> None:
    notices.settle(_subject(tournament), [Kind.INVITATION, Kind.TOURNAMENT])


def _subject(tournament: Tournament) -> str:
    return f"duplicate-{tournament.id}"


@wording.words_for(INVITED)
def _invitation(notice: Notice) -> wording.Worded:
    game = contract.games().get(notice.facts["game"])
    until = datetime.fromtimestamp(notice.facts["until"], UTC)
    values = {
        "name": notice.sender.username if notice.sender else "",
        "game": game.info.name if game else notice.facts["game"],
        "time": time_zone.written(until, "D, j. M, H:i"),
    }
    return wording.Worded(
        _("%(name)s has sent you a remote duel") % values,
        _("One deal of %(game)s, the same for all. Deadline: %(time)s.") % values,
        reverse("tournament", args=[notice.facts["tournament"]]),
    )


@wording.words_for(ALL_PLAYED)
def _all_played(notice: Notice) -> wording.Worded:
    return wording.Worded(
        notice.facts["name"],
        _("All %(count)d entrants so far have played. Closing it opens the deals for comparing.")
        % notice.facts,
        reverse("tournament", args=[notice.facts["tournament"]]),
    )
