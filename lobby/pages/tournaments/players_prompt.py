"""What comes next for an entrant, or for whoever might become one."""

from django.contrib.auth.models import AnonymousUser
from django.urls import reverse
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.pages.tournaments import words
from lobby.pages.tournaments.prompts import Button, Prompt, link, press
from lobby.tournaments.models import Entrant, Exit
from lobby.tournaments.reading import steps
from lobby.tournaments.reading.overview import Overview
from lobby.tournaments.reading.steps import Step


def of(view: Overview, user: User | None) -> Prompt | None:
    step = steps.for_player(view, user or AnonymousUser())
    entrant = view.entrant_of(user.pk) if user else None
    if step.code == "ask" and user and user.pk == view.tournament.organiser_id:
        return None
    if step.code in ("join", "ask", "needs_account"):
        return _entry(view, step, user)
    if step.code == "aborted":
        detail = _("Every entry fee has been returned.") if view.tournament.fee else ""
        return Prompt(step.code, _("This tournament has been called off."), detail)
    if step.code == "full":
        return Prompt(step.code, _("This tournament is full."))
    if step.code == "asking":
        return Prompt(step.code, _("You have asked to enter late."), _("The organiser decides."))
    return _entrants(view, step, entrant) if entrant else None


def _entry(view: Overview, step: Step, user: User | None) -> Prompt:
    tournament = view.tournament
    fee = {"fee": tournament.fee}
    if step.code == "needs_account" and user:
        url = reverse("account_signup", query={"next": tournament.get_absolute_url()})
        sign_up = Button("signup", _("Sign up"), url, is_link=True) if user.is_guest else None
        return Prompt(step.code, _("Guests and bots cannot enter this tournament."), "", sign_up)
    if tournament.started_at and not tournament.is_duplicate:
        line = _("It has begun, but you can ask to enter late.")
        detail = _("Rounds that you have missed count 0.")
        label = _("Ask to enter for %(fee)d Taler") % fee if tournament.fee else _("Ask to enter")
        refund = _("You get the fee back if you are not admitted.")
    else:
        organises = user is not None and user.pk == tournament.organiser_id
        line = _("You may play too, but need not.") if organises else _("Entry is open.")
        detail = ""
        label = _("Join for %(fee)d Taler") % fee if tournament.fee else _("Join")
        refund = _("You get the fee back if you withdraw before the start.")
        if tournament.started_at:
            refund = _("You get the fee back only if the tournament is called off.")
        if organises:
            refund += " " + _("If you play, only an admin can correct results.")
    button = press(view, "join", label) if user else link(view, "join", label)
    return Prompt(
        step.code, line, f"{detail} {refund}".strip() if tournament.fee else detail, button
    )


def _entrants(view: Overview, step: Step, entrant: Entrant) -> Prompt:
    code = step.code
    if code == "play":
        return _play(view, step, entrant)
    if code == "finished":
        return _placed(view, entrant)
    if code == "withdrawn":
        reasons = {
            Exit.OWN_WISH.value: _("You have withdrawn."),
            Exit.FORFEITS.value: _("You missed two games in a row, and so are withdrawn."),
        }
        return Prompt(code, reasons.get(entrant.exit, _("You have been withdrawn.")))
    if code == "out":
        return Prompt(code, _("You have no more games. The final goes on without you."))
    if code == "wait_for_close":
        return Prompt(code, _("You have no more games."), _("The places stand once it closes."))
    lines = {
        "wait_for_start": _("You are in. The organiser starts the tournament."),
        "bye": _("You have a bye in this round."),
        "wait_for_round": _("You have no game just now."),
    }
    return Prompt(code, lines[code], _how_called(view, step))


def _how_called(view: Overview, step: Step) -> str:
    if view.tournament.is_duplicate:
        return ""
    if view.tournament.setup.days:
        how = _("You get a notice when a game of yours begins.")
    else:
        how = _("When a game of yours begins, you are called to it on any page of this site.")
    if not step.at:
        return how
    return _("The next round starts: %(time)s.") % {"time": words.moment(step.at)} + f" {how}"


def _play(view: Overview, step: Step, entrant: Entrant) -> Prompt:
    tournament = view.tournament
    if tournament.is_duplicate:
        detail = _("Each deal can be played once, until %(time)s.")
        detail %= {"time": words.moment(tournament.deadline or 0)}
        line = _("Deal %(number)d of %(count)d awaits you.")
        line %= {"number": step.round, "count": tournament.rounds}
        return Prompt("play", line, detail, press(view, "play", _("Play")))
    game = next(it for it in view.rounds[-1].games if entrant in it.entrants)
    line = _("%(round)s: you play %(names)s.") % {
        "round": words.round_name(view, view.rounds[-1].number),
        "names": ", ".join(it.name for it in game.entrants if it.pk != entrant.pk),
    }
    return Prompt("play", line, "", press(view, "play", _("To your table")))


def _placed(view: Overview, entrant: Entrant) -> Prompt:
    place = {"rank": entrant.rank, "count": len(view.standings)}
    line = _("You finished in place %(rank)s of %(count)d.") % place
    prize = _("Your prize of %(prize)d Taler has been paid.") % {"prize": entrant.prize}
    return Prompt("finished", line, prize if entrant.prize else "")
