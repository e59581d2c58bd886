"""A table's settings, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lobby.pages import match_words
from lobby.tables.core import one_device, seating, time_controls
from lobby.tables.models import Table
from lobby.web import levels


def duration(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return f"{minutes}\u00a0min" if minutes > 1 and not rest else f"{seconds}\u00a0s"


def clock(table: Table) -> str:
    if table.bank_minutes:
        return match_words.bank(table)
    if table.days:
        return ngettext("%(n)d day a turn", "%(n)d days a turn", table.days) % {"n": table.days}
    has_clock = time_controls.of(table).has_clock
    return duration(table.clocks["clock"]) if has_clock else _("No clock")


def specials(table: Table) -> list[str]:
    """Short labels for all that differs from a plain game."""
    labels = [str(label) for label in table.rules.describe(table.options)]
    if table.tempo == "fast":
        labels.append(_("Fast"))
    if table.kind.is_practice:
        labels.append(_("Practice"))
    return labels + match_words.labels(table)


def company(table: Table, user_id: int) -> str:
    """What tells this table from a player's others."""
    if table.kind.is_daily:
        return str(table.rules.info.daily_name)
    if table.kind.at_one_device:
        return _("At one device: %(names)s") % {"names": ", ".join(one_device.names_at(table))}
    if table.kind.is_duplicate:
        return _("A deal of a duplicate")
    if not table.kind.with_people:
        return _("Against the computer")
    others = [seat.name for seat in table.seats if seat.user not in (None, user_id)]
    return _("With %(names)s") % {"names": ", ".join(others)} if others else _("Your table")


def settings(table: Table) -> list[str]:
    """All that someone agrees to by sitting down."""
    clocks = [
        f"{each.label}: {duration(table.clocks[each.name])}"
        for each in table.rules.info.clocks
        if each.name in table.clocks
    ]
    if table.kind.in_tournament:
        return [*(clocks or [clock(table)]), *specials(table)]
    return [
        _("Stake: %(stake)d Taler") % {"stake": table.stake} if table.stake else _("No stake"),
        *(clocks or [clock(table)]),
        *specials(table),
        levels.computer_label(table.rules.info, seating.level_of(table)),
        _reach(table),
    ]


def _reach(table: Table) -> str:
    if table.listed_at_start:
        return _("Listed once it starts")
    return _("Listed in the lobby") if table.listed else _("By link only")
