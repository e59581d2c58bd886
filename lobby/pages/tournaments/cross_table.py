"""Who met whom, and how it went: by opponent in a round robin, and else by round."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from lobby.pages.tournaments import words
from lobby.tournaments.models import Format
from lobby.tournaments.reading.overview import GameView, Line, Overview, RoundView

UNDER_WAY = "…"
EMPTY = SafeString("<td></td>")


@dataclass
class Cell:
    results: list[str] = field(default_factory=list)
    against: str = ""  # the opponents' numbers in this table
    title: str = ""
    tone: str = ""

    @property
    def html(self) -> SafeString:
        """A template takes seconds for the 16,000 cells of a large round robin."""
        if not self.results and not self.tone:
            return EMPTY
        cell = '<td class="{}" title="{}"><b>{}</b> <small>{}</small></td>'
        return format_html(cell, self.tone, self.title, " ".join(self.results), self.against)


@dataclass(frozen=True)
class CrossTable:
    by_opponent: bool
    columns: list[str]
    rows: list[tuple[Line, list[Cell]]]


def of(view: Overview) -> CrossTable:
    numbers = {line.entrant.pk: number for number, line in enumerate(view.standings, start=1)}
    by_opponent = view.tournament.format == Format.ROUND_ROBIN
    rounds = [it for it in view.rounds if not (by_opponent and it.is_final)]
    if by_opponent:
        columns = [str(number) for number in numbers.values()]
    else:
        columns = [words.round_name(view, it.number) for it in rounds]
    cells = {entrant_id: [Cell() for _column in columns] for entrant_id in numbers}
    for index, game, seat in seats(rounds):
        others = [it for other, it in enumerate(game.entrants) if other != seat]
        row = cells[game.entrants[seat].pk]
        if not by_opponent:
            row[index].against = ", ".join(str(numbers[it.pk]) for it in others) or _("Bye")
        elif game.is_bye:
            continue
        cell = row[numbers[others[0].pk] - 1 if by_opponent else index]
        cell.title = ", ".join(it.name for it in others)
        cell.results.append(words.figure(game.wins[seat]) if game.wins else UNDER_WAY)
        is_win = bool(game.wins and game.wins[seat] == 1) and len(set(cell.results)) == 1
        cell.tone = "won" if is_win else ""
    if by_opponent:
        for entrant_id, number in numbers.items():
            cells[entrant_id][number - 1].tone = "self"
    return CrossTable(by_opponent, columns, [(it, cells[it.entrant.pk]) for it in view.standings])


def seats(rounds: list[RoundView]) -> Iterator[tuple[int, GameView, int]]:
    """The index of each round, with each seat of each of its games."""
    for index, round_ in enumerate(rounds):
        for game in round_.games:
            for seat in range(len(game.entrants)):
                yield index, game, seat
