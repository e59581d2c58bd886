"""What comes next for the organiser."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lobby.pages.tournaments import words
from lobby.pages.tournaments.prompts import Button, Prompt, link, press
from lobby.tournaments.reading import steps
from lobby.tournaments.reading.overview import Overview
from lobby.tournaments.reading.steps import Step


def of(view: Overview) -> Prompt | None:
    step = steps.for_organiser(view)
    if view.tournament.is_over:
        return None
    line, detail, button = WORDS[step.code](view, step)
    return Prompt(step.code, line, detail, button)


Words = tuple[str, str, Button | None]


def _too_few(view: Overview, step: Step) -> Words:
    share = Button("share", _("Show the link and QR code"), "#share", is_link=True)
    detail = _("It takes two or more.")
    return _("Send the link round, so that people can join."), detail, share


def _too_many_rounds(view: Overview, step: Step) -> Words:
    line = ngettext(
        "So far there are people for %(n)d round only.",
        "So far there are people for %(n)d rounds only.",
        step.count,
    )
    button = link(view, "edit", _("Change the rounds"))
    return line % {"n": step.count}, _("Wait for more to join, or play fewer rounds."), button


def _final_too_large(view: Overview, step: Step) -> Words:
    line = _("So far there are too few people for a final of %(n)d.") % {"n": view.tournament.final}
    button = link(view, "edit", _("Change the final"))
    return line, _("Wait for more to join, or choose a smaller final."), button


def _pair(view: Overview, step: Step) -> Words:
    if view.rounds:
        line = _("All games have ended. Next: %(round)s.")
        line %= {"round": words.round_name(view, step.round)}
    else:
        count = len(view.entrants)
        line = _("%(n)d people have joined. Begin when everyone is in.") % {"n": count}
    detail = _by_itself(step) or _("You see the pairings before anyone else does.")
    return line, detail, press(view, "pair", _("Make the pairings"), step.round)


def _start(view: Overview, step: Step) -> Words:
    if view.tournament.is_duplicate:
        detail = _("From then on everyone has %(time)s to play, and people can still join.")
        detail %= {"time": words.span(view.tournament.days * words.DAY)}
        return (
            _("Start whenever you like."),
            detail,
            press(view, "start", _("Open the deals"), step.round),
        )
    name = {"round": words.round_name(view, step.round)}
    detail = _by_itself(step) or _("Starting it calls everyone to their table.")
    button = press(view, "start", _("Start: %(round)s") % name, step.round)
    return _("Look over the pairings below, and start."), detail, button


def _by_itself(step: Step) -> str:
    text = _("Unless you are quicker, it starts by itself: %(time)s.")
    return text % {"time": words.moment(step.at)} if step.at else ""


def _games_run(view: Overview, step: Step) -> Words:
    line = ngettext("Wait for %(n)d game to end.", "Wait for %(n)d games to end.", step.count)
    detail = _("The pencil beside a game ends it if it is stuck, or corrects its result.")
    if view.tournament.fee and view.entrant_of(view.tournament.organiser_id):
        detail = _("The pencil beside another player’s game ends it if it is stuck.")
    return line % {"n": step.count}, detail, None


def _deals_run(view: Overview, step: Step) -> Words:
    line = ngettext("Wait for %(n)d person to play.", "Wait for %(n)d people to play.", step.count)
    return line % {"n": step.count}, _closes(step.at), None


def _close(view: Overview, step: Step) -> Words:
    tournament = view.tournament
    if tournament.is_duplicate:
        effect = _("Closing it ends the entry, and unseals the deals.")
    else:
        effect = _("After that no result can be corrected.")
    pot = _("The pot is then paid.") if tournament.pot else ""
    detail = " ".join(filter(None, [effect, pot, _closes(step.at)]))
    button = press(view, "close", _("Close the tournament"))
    return _("All games are over. Close the tournament."), detail, button


def _closes(at: float | None) -> str:
    return _("It closes by itself: %(time)s.") % {"time": words.moment(at)} if at else ""


WORDS = {
    "too_few": _too_few,
    "too_many_rounds": _too_many_rounds,
    "final_too_large": _final_too_large,
    "pair": _pair,
    "start": _start,
    "games_run": _games_run,
    "deals_run": _deals_run,
    "close": _close,
}
