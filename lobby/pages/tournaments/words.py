"""A tournament's settings, rounds and figures, in words."""

from datetime import UTC, datetime
from fractions import Fraction

from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lobby import clock
from lobby.pages import match_words, wording
from lobby.tournaments.core import plans
from lobby.tournaments.models import Format, Status, Tournament
from lobby.tournaments.reading.overview import Overview
from lobby.web import levels, time_zone

HOUR = 3600
DAY = 24 * HOUR


def figure(value: Fraction) -> str:
    """Halves as on a pairing card. Larger tables also give thirds and quarters."""
    if value.denominator == 1:
        return str(value)
    if value.denominator == 2:
        return f"{value.numerator // 2 or ''}½"
    return number_format(round(float(value), 2), 2)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


def moment(seconds: float) -> str:
    then = datetime.fromtimestamp(seconds, UTC)
    is_today = timezone.localdate(then) == timezone.localdate(clock.now())
    return time_zone.written(then, "H:i" if is_today else "D, j. M, H:i")


def span(seconds: int) -> str:
    if seconds < 60 or seconds % 60:
        return f"{seconds}\u00a0s"
    if not seconds % DAY:
        return ngettext("%(n)d day", "%(n)d days", seconds // DAY) % {"n": seconds // DAY}
    return f"{seconds // HOUR}\u00a0h" if not seconds % HOUR else f"{seconds // 60}\u00a0min"


def round_name(view: Overview, number: int) -> str:
    if number <= view.main_rounds or not view.tournament.final:
        return _("Round %(number)d") % {"number": number}
    return final_round_name(view.total_rounds - number)


def final_round_name(rounds_after: int) -> str:
    return (_("Final"), _("Semi-finals"), _("Quarter-finals"))[rounds_after]


def format_of(tournament: Tournament) -> str:
    count = tournament.rounds
    if tournament.is_duplicate:
        return ngettext("Duplicate, %(n)d deal", "Duplicate, %(n)d deals", count) % {"n": count}
    if tournament.format == Format.ROUND_ROBIN:
        return _("Double round robin") if count > 1 else _("Round robin")
    if not count:
        return _("Swiss")
    return ngettext("Swiss, %(n)d round", "Swiss, %(n)d rounds", count) % {"n": count}


def time_of(tournament: Tournament) -> str:
    if tournament.is_duplicate:
        text = ngettext("%(n)d day to play", "%(n)d days to play", tournament.days)
        return text % {"n": tournament.days}
    return wording.clock(plans.draft_table(tournament.setup))


def settings_of(tournament: Tournament) -> list[str]:
    table = plans.draft_table(tournament.setup)
    labels = [format_of(tournament)]
    if tournament.final:
        labels.append(_("Final of the best %(n)d") % {"n": tournament.final})
    labels += [_("Tables of %(n)d") % {"n": table.size}, time_of(tournament)]
    labels += [
        f"{later.label}: {wording.duration(table.clocks[later.name])}"
        for later in table.rules.info.clocks[1:]
        if later.name in table.clocks
    ]
    labels += wording.specials(table)
    if tournament.is_duplicate:
        labels.append(levels.computer_label(table.rules.info, table.level))
    elif tournament.pause is not None:
        labels.append(_("%(time)s between rounds") % {"time": span(tournament.pause)})
    if not tournament.listed:
        labels.append(_("By link only"))
    return labels


def status_of(tournament: Tournament) -> str:
    return {
        Status.OPEN.value: _("Open for entry"),
        Status.RUNNING.value: _("Under way"),
        Status.FINISHED.value: _("Decided"),
        Status.ABORTED.value: _("Called off"),
    }[tournament.status]


def sentences_of(tournament: Tournament) -> list[str]:
    return match_words.sentences(plans.draft_table(tournament.setup))
