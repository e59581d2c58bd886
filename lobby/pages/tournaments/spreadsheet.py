"""The standings and every round's results as CSV, written as Excel reads it in that language."""

import csv
import io
import re
from fractions import Fraction

from django.utils.formats import get_format
from django.utils.translation import gettext as _

from lobby.pages.tournaments import cross_table, words
from lobby.tournaments.models import Format
from lobby.tournaments.reading.overview import Overview

# Without it Excel takes the file for Windows-1252, and breaks every umlaut.
BYTE_ORDER_MARK = "\ufeff"
# A formula, a number or a date starts with something other than a letter, or is a month and a year.
NOT_PLAINLY_TEXT = re.compile(
    r"[\W\d_]|(true|false|wahr|falsch)$"
    r"|(jan|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*[ .-]*\d+$",
    re.IGNORECASE,
)


def text(name: str) -> str:
    """An apostrophe makes a spreadsheet leave the cell as it is."""
    return f"'{name}" if NOT_PLAINLY_TEXT.match(name) else name


def of(view: Overview) -> str:
    point = get_format("DECIMAL_SEPARATOR")

    def number(value: Fraction) -> str:
        return f"{round(float(value), 4):.10g}".replace(".", point)

    tournament = view.tournament
    has_buchholz = tournament.format == Format.SWISS
    head = [_("Place"), _("Name"), _("Wins"), *[_("Buchholz")] * has_buchholz]
    head.append(_("Score") if tournament.is_duplicate else _("Difference"))
    rounds = [] if tournament.is_duplicate else list(view.rounds)
    for round_ in rounds:
        name = words.round_name(view, round_.number)
        head += [f"{name}: {column}" for column in (_("Opponents"), _("Wins"), _("Score"))]

    results = {line.entrant.pk: [[""] * 3 for _round in rounds] for line in view.standings}
    for index, game, seat in cross_table.seats(rounds):
        others = [text(name) for other, name in enumerate(game.names) if other != seat]
        results[game.entrants[seat].pk][index] = [
            " / ".join(others),
            number(game.wins[seat]) if game.wins else "",
            str(game.scores[seat]) if game.scores else "",
        ]

    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=";" if point == "," else ",")
    writer.writerow(head)
    for line in view.standings:
        figures = [number(line.wins), *[number(line.buchholz)] * has_buchholz, line.difference]
        by_round = [cell for cells in results[line.entrant.pk] for cell in cells]
        writer.writerow([line.rank, text(line.name), *figures, *by_round])
    return BYTE_ORDER_MARK + sheet.getvalue()
