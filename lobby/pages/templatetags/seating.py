"""Parts for listing tables and for the forms that open them."""

from operator import itemgetter
from typing import Any

from django import template

from lobby import clock
from lobby.contract import Game, Level
from lobby.contract.ladder import Character
from lobby.pages import match_words, wording
from lobby.tables.core import offers, results, time_controls
from lobby.tables.models import Table
from lobby.tables.seats import Seat
from lobby.web import levels

# Whoever has just opened a table, or reloads it, is not away.
AWAY_AFTER_SECONDS = 15

register = template.Library()
register.filter("company", wording.company)
register.filter("clock_in_words", wording.clock)
register.filter("settings_in_words", wording.settings)
register.filter("specials", wording.specials)
register.filter("match_sentences", match_words.sentences)


@register.inclusion_tag("pages/offer.html")
def offer_fields(shown: bool = False) -> dict[str, Any]:
    """A new deal's hash and ticket, and the field for the browser's share."""
    return {"offer": offers.offer(), "shown": shown}


@register.filter
def has_clock(table: Table) -> bool:
    return time_controls.of(table).has_clock


@register.filter
def standings(table: Table) -> list[tuple[Seat, int, bool]]:
    """Of a finished game, the best first: each seat, its score, and whether it beat somebody."""
    assert table.result is not None
    ranks = results.with_leavers_last(table, table.result["ranks"])
    seats = sorted(zip(ranks, table.seats, table.result["scores"], strict=True), key=itemgetter(0))
    return [(seat, score, rank == 1 < max(ranks)) for rank, seat, score in seats]


@register.filter
def free_seats(table: Table) -> range:
    return range(table.size - len(table.seats))


@register.filter
def is_deserted(table: Table) -> bool:
    if table.days:
        return False  # Nobody is expected to stay.
    return all(seat.is_away(clock.seconds() - AWAY_AFTER_SECONDS) for seat in table.people)


@register.filter
def character(level: Level, game: Game[Any]) -> Character | None:
    return game.ladder.characters[level] if game.ladder else None


@register.filter
def level_face(level: Level, game: Game[Any]) -> str:
    return levels.face(game.info, level)


@register.filter
def seat_face(seat: Seat, game: Game[Any]) -> str:
    return levels.faces(game).get(seat.name, "") if seat.computer else ""
