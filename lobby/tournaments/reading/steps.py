"""What comes next for whoever looks at a tournament, and which tools they have."""

from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser

from lobby.accounts.models import User
from lobby.tournaments.core import access, plans, progress
from lobby.tournaments.core.progress import Step
from lobby.tournaments.models import Entrant, Entry, Status
from lobby.tournaments.reading.overview import GameView, Overview

__all__ = ["Powers", "Step", "for_organiser", "for_player", "powers"]


@dataclass(frozen=True)
class Powers:
    steers: bool = False  # pairs, swaps and starts
    manages: bool = False  # admits, edits and closes
    withdraws: bool = False
    corrects: bool = False
    calls_off: bool = False
    partial_to: Entrant | None = None  # their own entry, if they play for the pot

    def ends(self, game: GameView) -> bool:
        is_running = game.table_id is not None and not game.is_over
        return self.manages and is_running and self.partial_to not in game.entrants


def for_organiser(view: Overview) -> Step:
    return progress.next_step(view.record)


def for_player(view: Overview, user: User | AnonymousUser) -> Step:
    tournament, entrant = view.tournament, view.entrant_of(user.pk)
    if tournament.is_over:
        return Step(tournament.status)
    if entrant is None:
        return _for_outsider(view, user)
    if entrant.state == Entry.ASKING:
        return Step("asking")
    number = len(view.record.rounds)
    for pairing in view.record.pending:
        if entrant.pk in pairing.players and len(pairing.players) > 1:
            seat = pairing.players.index(entrant.pk)
            if seat not in pairing.absent:
                return Step("play", "play", number, table_id=pairing.table_id)
    if entrant.state == Entry.WITHDRAWN:
        return Step("withdrawn")
    if tournament.status == Status.OPEN:
        return Step("wait_for_start", count=len(view.entrants))
    return (
        _in_a_duplicate(view, entrant) if tournament.is_duplicate else _between_games(view, entrant)
    )


def powers(view: Overview, user: User | AnonymousUser) -> Powers:
    tournament = view.tournament
    if not isinstance(user, User) or tournament.is_over:
        return Powers()
    steers = access.is_organiser(tournament, user)
    if not steers and not access.is_admin(user):
        return Powers()
    own = view.entrant_of(user.pk) if tournament.fee else None
    is_open = tournament.status == Status.OPEN
    return Powers(
        steers=steers,
        manages=True,
        withdraws=own is None or is_open,
        corrects=own is None and not is_open and not tournament.is_duplicate,
        calls_off=own is None or is_open or [*view.entrants, *view.asking] == [own],
        partial_to=own,
    )


def _for_outsider(view: Overview, user: User | AnonymousUser) -> Step:
    tournament = view.tournament
    is_late = tournament.status == Status.RUNNING and not tournament.is_duplicate
    if is_late and not view.record.has_main_round_left:
        return Step("closed_to_entry")
    if len(view.entrants) + len(view.asking) >= plans.MOST_ENTRANTS:
        return Step("full")
    is_member = isinstance(user, User) and not user.is_guest and not user.is_bot
    if (tournament.fee or tournament.is_duplicate) and not is_member:
        return Step("needs_account")
    return Step("ask" if is_late else "join", "join", at=tournament.deadline)


def _between_games(view: Overview, entrant: Entrant) -> Step:
    """`count` is the number of games that still run."""
    read, coming = view.record, progress.next_step(view.record)
    if not read.has_round_left:
        return Step("wait_for_close", round=len(read.rounds), count=coming.count, at=coming.at)
    if entrant.pk not in read.still_in:
        return Step("out")
    if read.pending and any(it.players == [entrant.pk] for it in read.pairings[read.rounds[-1].pk]):
        return Step("bye", round=len(read.rounds), count=coming.count)
    return Step("wait_for_round", round=len(read.rounds) + 1, count=coming.count, at=coming.at)


def _in_a_duplicate(view: Overview, entrant: Entrant) -> Step:
    done = view.record.deals_done(entrant.pk)
    if done < view.tournament.rounds:
        return Step("play", "play", done + 1, at=view.tournament.deadline)
    return Step("wait_for_close", at=view.tournament.deadline)
