"""What each part of a tournament's pages shows."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.pages.tournaments import (
    cards,
    corrections,
    cross_table,
    organisers_prompt,
    players_prompt,
    words,
)
from lobby.tournaments.models import Entrant, Entry, Exit, Format, Outcome, Status
from lobby.tournaments.reading import overview, steps
from lobby.tournaments.reading.overview import Line, Overview, RoundView

Item = TypeVar("Item")
Context = dict[str, Any]

# What fits on a projector in type that can be read across a room.
LINES_ON_A_SLIDE = 16
NAMES_ON_A_SLIDE = 32
LARGE_TABLES_ON_A_SLIDE = 8
PODIUM = 3


def organises(view: Overview, user: User | None) -> bool:
    return user is not None and user.pk == view.tournament.organiser_id


def _powers(view: Overview, user: User | None) -> steps.Powers:
    """The organiser's. An admin shares one rendering with other readers, so is shown no tools."""
    return steps.powers(view, user) if user and organises(view, user) else steps.Powers()


def taken_out(view: Overview) -> list[Entrant]:
    """Those whom the organiser may take back in."""
    may_return = view.record.has_main_round_left and not view.tournament.is_duplicate
    return [it for it in view.entrants if may_return and it.exit in (Exit.ORGANISER, Exit.FORFEITS)]


def progress(view: Overview) -> str:
    tournament = view.tournament
    if tournament.status == Status.RUNNING and view.rounds and not tournament.is_duplicate:
        latest = view.rounds[-1]
        if latest.is_final:
            return words.round_name(view, latest.number)
        numbers = {"number": latest.number, "count": view.main_rounds}
        return _("Round %(number)d of %(count)d") % numbers
    return words.status_of(tournament)


def podium(view: Overview) -> list[Line]:
    is_decided = view.tournament.status == Status.FINISHED
    return [line for line in view.standings if line.rank <= PODIUM] if is_decided else []


def top(view: Overview, user: User | None) -> Context:
    steers = organises(view, user) and not view.tournament.is_over
    return {
        "progress": progress(view),
        "podium": podium(view),
        # Without the fees of those who only ask, which may go back.
        "pot": 0 if view.tournament.is_over else sum(it.paid for it in view.entrants),
        "steering": organisers_prompt.of(view) if steers else None,
        "playing": players_prompt.of(view, user),
        "asking": view.asking if steers else [],
        "unplayed": _unplayed(view) if steers else [],
        "corrects": _powers(view, user).corrects,
    }


def _unplayed(view: Overview) -> list[overview.GameView]:
    latest = view.rounds[-1].games if view.rounds else []
    return [game for game in latest if game.outcome == Outcome.ABORTED]


def games(view: Overview, user: User | None, shown: RoundView | None = None) -> Context:
    """The latest round, unless another is `shown`."""
    if view.tournament.is_duplicate:
        return {}
    steers = organises(view, user) and not view.tournament.is_over
    live = overview.live(view)
    shown = shown or next(reversed(view.rounds), None)
    context: Context = {"judged": _judged(view, _powers(view, user))}
    if steers and view.draft:
        context["draft"] = view.draft
        context["draft_name"] = words.round_name(view, view.draft.number)
    if shown:
        main = [it for it in view.rounds if not it.is_final]
        context |= {
            "shown": shown,
            "name": words.round_name(view, shown.number),
            "cards": cards.of_round(shown, live),
            "bracket": cards.bracket(view, live) if shown.is_final else [],
            "main_rounds": main,
            "has_final": len(main) < len(view.rounds),
        }
    return context


def _judged(view: Overview, powers: steps.Powers) -> set[int]:
    """The games that the reader may end or correct."""
    played = (game for round_ in view.rounds for game in round_.games)
    return {it.id for it in played if powers.ends(it) or (powers.corrects and it.is_over)}


def standings(view: Overview, user: User | None) -> Context:
    tournament = view.tournament
    is_racing = tournament.status == Status.RUNNING and not tournament.finalists
    is_level = all(line.rank == 1 for line in view.standings)
    has_leaders = tournament.status == Status.FINISHED or not (is_level or tournament.is_over)
    prizes = view.prizes if has_leaders else {}
    size = view.record.final_size if has_leaders else 0
    contenders = [line for line in view.standings if line.entrant.state == Entry.IN]
    return {
        "has_buchholz": tournament.format == Format.SWISS,
        "has_leaders": has_leaders,
        "lines": [(line, prizes.get(line.entrant.pk, 0)) for line in view.standings],
        "last_finalist": contenders[size - 1] if is_racing and 0 < size < len(contenders) else None,
        "corrections": corrections.of(view),
    }


def about(view: Overview, user: User | None) -> Context:
    entrant = view.entrant_of(user.pk) if user else None
    is_in = entrant is not None and entrant.state != Entry.WITHDRAWN
    return {
        "labels": words.settings_of(view.tournament),
        "sentences": words.sentences_of(view.tournament),
        "powers": _powers(view, user),
        "takes_back": bool(taken_out(view)),
        "may_leave": is_in and not view.tournament.is_over,
    }


def cross(view: Overview, user: User | None) -> Context:
    return {"cross": cross_table.of(view), "progress": progress(view)}


def projector(view: Overview, user: User | None) -> Context:
    tournament = view.tournament
    context: Context = {
        "progress": progress(view),
        "podium": podium(view),
        "has_buchholz": tournament.format == Format.SWISS,
        "names": _slides(view.entrants, NAMES_ON_A_SLIDE),
        "lines": _slides(view.standings, LINES_ON_A_SLIDE),
        "density": _density(len(view.entrants)),
    }
    if view.rounds and not tournament.is_over and not tournament.is_duplicate:
        latest = cards.of_round(view.rounds[-1], overview.live(view))
        size = LINES_ON_A_SLIDE if tournament.seats == 2 else LARGE_TABLES_ON_A_SLIDE
        context["cards"] = _slides(latest, size)
        context["games_density"] = _density(len(latest))
    return context


def _slides(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    return [items[first : first + most] for first in range(0, len(items), most)]


def _density(lines: int) -> str:
    """The fewer lines there are, the larger their type."""
    return "few" if lines <= LINES_ON_A_SLIDE // 2 else "some" if lines <= 12 else "many"
