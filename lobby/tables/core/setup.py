"""The settings of a new table, checked against what the lobby and the game offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from lobby import contract
from lobby.errors import Invalid
from lobby.tables.core import one_device
from lobby.tables.core.deadlines import TEMPO_FACTORS
from lobby.tables.models import First, Mode, Table


@dataclass(frozen=True)
class Setup:
    """What is left out takes its default. A first clock of None means no limit at all."""

    game: str
    mode: str
    options: contract.Options = field(default_factory=dict)
    level: str | None = None
    clocks: Mapping[str, int | None] = field(default_factory=dict)
    tempo: str = "normal"
    stake: int = 0
    listed: bool = True
    days: int | None = None  # for a turn, in place of the clocks
    bank: Mapping[str, int] | None = None  # "minutes" and "increment", in place of the clocks
    first: str = "lot"
    rated: bool = True
    aids: bool = True
    invite: Sequence[str] = ()  # the names of those for whom a seat is kept
    names: Sequence[str] = ()  # of the people at one device


def game_named(slug: str) -> contract.Game[Any]:
    _choose("game", slug, list(contract.games()))
    return contract.games()[slug]


def draft(setup: Setup) -> Table:
    """An unsaved table with these settings. Raises `Invalid`."""
    game = game_named(setup.game)
    _choose("mode", setup.mode, [Mode.COMPUTER.value, Mode.PEOPLE.value, Mode.LOCAL.value])
    level = game.info.default_level if setup.level is None else setup.level
    _choose("level", level, list(game.info.levels))
    _choose("tempo", setup.tempo, list(TEMPO_FACTORS))
    _choose("stake", setup.stake, settings.STAKES)
    with_people = setup.mode == Mode.PEOPLE
    control = _time_control(setup)
    names = names_at_one_device(setup)
    if names and (setup.stake or control):
        raise Invalid("bad_setting", _("A game at one device has no clock and no stake."))
    if not with_people and (setup.stake or control):
        raise Invalid("bad_setting", _("A game against the computer has no clock and no stake."))
    if setup.days is not None:
        _choose("days", setup.days, settings.SLOW_DAYS)
    has_clocks = with_people and control in (None, "clock")
    seats = {"players": max(len(names), game.info.min_players)} if names else {}
    options = _options(game, {**seats, **setup.options})
    one_device.require_seats(options["players"], names)
    return Table(
        game=setup.game,
        mode=setup.mode,
        options=options,
        size=options["players"],
        level=level,
        clocks=_clocks(game.info, setup.clocks) if has_clocks else {},
        days=setup.days or 0,
        tempo=setup.tempo,
        practice=bool(names),
        stake=setup.stake,
        listed=setup.listed and with_people,
        **_match_columns(setup),
    )


def names_at_one_device(setup: Setup) -> list[str]:
    """As they are stored; none for any other mode. Raises `Invalid`."""
    if setup.mode == Mode.LOCAL:
        return one_device.checked_names(game_named(setup.game).info, setup.names)
    if setup.names:
        raise Invalid("bad_setting", _("Only a game at one device takes names."))
    return []


def _time_control(setup: Setup) -> str | None:
    """The one that is asked for, if any."""
    given = {
        "clock": any(setup.clocks.values()),
        "days": setup.days is not None,
        "bank": setup.bank is not None,
    }
    asked = [name for name, is_given in given.items() if is_given]
    if len(asked) > 1:
        raise Invalid("bad_setting", _("Only one of “clock”, “days” and “bank” may be given."))
    return next(iter(asked), None)


def _match_columns(setup: Setup) -> dict[str, Any]:
    _choose("first", setup.first, [First.LOT.value, First.HOST.value, First.GUEST.value])
    is_usual = setup.first == First.LOT and setup.rated and setup.aids
    if setup.mode != Mode.PEOPLE and not is_usual:
        raise Invalid("bad_setting", _("Only a table for people has match settings."))
    columns = {
        "first": setup.first,
        "rated": setup.rated,
        "casual": not setup.rated,
        "aids": setup.aids,
    }
    if setup.bank is None:
        return columns
    for name in setup.bank:
        _choose("bank", name, ["minutes", "increment"])
    minutes, increment = setup.bank.get("minutes"), setup.bank.get("increment", 0)
    _choose("minutes", minutes, settings.BANK_MINUTES)
    _choose("increment", increment, settings.BANK_INCREMENTS)
    return {**columns, "bank_minutes": minutes, "bank_increment": increment}


def _options(game: contract.Game[Any], given: contract.Options) -> contract.Options:
    for name in given:
        _choose("options", name, list(game.info.defaults))
    options = {**game.info.defaults, **given}
    _choose("players", options["players"], game.info.player_counts)
    try:
        game.start(options)
    except contract.BadOptions as error:
        message = _("These options are not possible: %(cause)s") % {"cause": error}
        raise Invalid("bad_setting", message) from error
    return options


def _clocks(info: contract.Info, given: Mapping[str, int | None]) -> dict[str, int]:
    for name in given:
        _choose("clocks", name, [clock.name for clock in info.clocks])
    if not given.get("clock", True):
        return {}
    chosen = {clock.name: given.get(clock.name) or clock.default for clock in info.clocks}
    for clock in info.clocks:
        _choose(clock.name, chosen[clock.name], clock.choices)
    return chosen


def _choose(name: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        message = _("“%(name)s” takes one of: %(choices)s.")
        listed = ", ".join(map(str, choices))
        raise Invalid("bad_setting", message % {"name": name, "choices": listed})
