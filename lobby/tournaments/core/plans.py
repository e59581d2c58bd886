"""What an organiser asks for, checked against what the lobby offers."""

import unicodedata
from dataclasses import dataclass, replace

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _

from lobby import contract
from lobby.errors import Invalid
from lobby.tables.core import offers, setup
from lobby.tables.core.setup import Setup
from lobby.tables.models import Table
from lobby.tournaments.models import Format, Tournament

MOST_ENTRANTS = 128
MOST_ROUNDS: dict[str, int] = {Format.SWISS: 12, Format.ROUND_ROBIN: 2, Format.DUPLICATE: 10}
FINALS = (0, 2, 4, 8)
MOST_DAYS, USUAL_DAYS = 14, 7
PAUSES = (60, 120, 300, 600, 1800, 3600, 86_400)  # what a form offers
LONGEST_PAUSE = 7 * 86_400
NAME_LENGTH, TEXT_LENGTH = 60, 1000


@dataclass(frozen=True)
class Plan:
    """With `rounds` or `days` at 0, the usual number is taken."""

    name: str
    table: Setup
    format: str
    rounds: int = 0
    final: int = 0
    fee: int = 0
    days: int = 0
    pause: int | None = None
    text: str = ""
    listed: bool = True


def championship(name: str = "") -> Plan | None:
    """The world championship's format, if its game is installed."""
    if settings.CHAMPIONSHIP_GAME not in contract.games():
        return None
    bank = {"minutes": 15, "increment": 0}
    table = Setup(settings.CHAMPIONSHIP_GAME, "people", {"players": 2}, bank=bank)
    return Plan(name, table, Format.SWISS, final=8)


def draft(plan: Plan) -> Tournament:
    """An unsaved tournament. Raises `Invalid`."""
    if plan.format not in Format.values:
        raise _one_of("format", Format.values)
    is_duplicate = plan.format == Format.DUPLICATE
    if plan.days and not is_duplicate:
        raise Invalid("bad_setting", _("Only a duplicate has a deadline. Give days to its tables."))
    _between("days", plan.days or USUAL_DAYS, 1, MOST_DAYS)
    _between("fee", plan.fee, 0, settings.MAX_ENTRY_FEE)
    tournament = Tournament(
        id=offers.new_id(),
        name=plan.name,
        text=plan.text,
        listed=plan.listed,
        game=plan.table.game,
        table=msgspec.to_builtins(_table(plan.table, is_duplicate)),
        format=plan.format,
        rounds=plan.rounds,
        final=plan.final,
        pause=plan.pause,
        days=(plan.days or USUAL_DAYS) if is_duplicate else 0,
        fee=plan.fee,
    )
    check(tournament)
    return tournament


def check(tournament: Tournament) -> None:
    """Tidies and checks what can be edited later."""
    tournament.name = line("name", tournament.name, NAME_LENGTH)
    tournament.text = "\n".join(_tidied("text", it) for it in tournament.text.strip().splitlines())
    if len(tournament.text) > TEXT_LENGTH:
        raise _bad_length("text", TEXT_LENGTH)
    _between("rounds", tournament.rounds or 1, 1, MOST_ROUNDS[tournament.format])
    if tournament.format != Format.SWISS:
        tournament.rounds = tournament.rounds or 1
    if tournament.final not in FINALS:
        raise _one_of("final", [str(size) for size in FINALS])
    if tournament.pause is not None:
        _between("pause", tournament.pause, 0, LONGEST_PAUSE)
    if tournament.is_duplicate and (tournament.final or tournament.pause is not None):
        raise Invalid("bad_setting", _("A duplicate has no final, and no pause between rounds."))
    if tournament.seats != 2 and (tournament.final or tournament.format == Format.ROUND_ROBIN):
        raise Invalid("bad_setting", _("A round robin or a final needs tables of two."))


def line(name: str, text: str, most: int) -> str:
    """One line that is not empty."""
    tidied = _tidied(name, text)
    if not tidied or len(tidied) > most:
        raise _bad_length(name, most)
    return tidied


def _table(asked: Setup, is_duplicate: bool) -> Setup:
    """With every default filled in, so that all rounds are played alike."""
    if asked.stake or asked.first != Setup.first:
        raise Invalid(
            "bad_setting", _("A tournament’s tables have no stake, and it says who starts.")
        )
    mode, options = "computer", asked.options
    if not is_duplicate:
        fewest = setup.game_named(asked.game).info.min_players
        mode, options = "people", {"players": max(2, fewest), **options}
    asked = replace(asked, mode=mode, options=options, listed=False)
    table = draft_table(asked)
    return replace(
        asked, options=table.options, level=table.level, clocks=table.clocks or {"clock": None}
    )


def _tidied(name: str, text: str) -> str:
    tidied = " ".join(text.split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidied):
        raise Invalid("bad_text", _("“%(name)s” holds a control character.") % {"name": name})
    return tidied


def _bad_length(name: str, most: int) -> Invalid:
    message = _("“%(name)s” takes 1 to %(most)d characters.")
    return Invalid("bad_text", message % {"name": name, "most": most})


def _between(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        message = _("“%(name)s” takes a number from %(least)d to %(most)d.")
        raise Invalid("bad_setting", message % {"name": name, "least": least, "most": most})


def _one_of(name: str, choices: list[str]) -> Invalid:
    message = _("“%(name)s” takes one of: %(choices)s.")
    return Invalid("bad_setting", message % {"name": name, "choices": ", ".join(choices)})


def draft_table(asked: Setup) -> Table:
    """A duplicate may go without aids, unlike other games against computers."""
    table = setup.draft(replace(asked, aids=True))
    table.aids = asked.aids
    return table
