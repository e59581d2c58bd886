"""All of a player's finished games, as far as a reader may see them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, QuerySet

from lobby import clock
from lobby.accounts import relations
from lobby.accounts.models import User
from lobby.contract import games
from lobby.daily.overview import member_of
from lobby.tables.core import results
from lobby.tables.models import Player, Status, Table, of_kind
from lobby.tables.seats import Seat

PAGE_SIZE = 25
OPPONENTS_OFFERED = 100


@dataclass(frozen=True)
class Entry:
    """One game, from the player's side."""

    table: Table
    seat: Seat
    rank: int
    score: int
    points: int | None  # for the leaderboard, if the game gave any
    url: str  # empty if the reader has no way to that table


class Opponent(NamedTuple):
    id: int
    name: str
    is_friend: bool


def table_ids(
    player: User, reader: User | None, game: str = "", opponent_id: int | None = None
) -> list[str]:
    """The latest first."""
    tables = _visible(player, reader).filter(game__in=[game] if game else games())
    if opponent_id is not None:
        tables = tables.filter(players__user=opponent_id)
    return list(tables.order_by("-ended_at", "id").values_list("id", flat=True))


def entries(ids: Sequence[str], player: User, reader: User | None) -> list[Entry]:
    tables = Table.objects.defer("state", "secret", "last_failure").in_bulk(ids)
    return [_entry(tables[pk], player, reader) for pk in ids]


def opponents(player: User, reader: User | None) -> list[Opponent]:
    """Those most often played, by name, and the reader's friends first."""
    seats = Player.objects.filter(table__in=_finished(player).values("pk")).exclude(user=player)
    often = seats.values("user").annotate(games=Count("*")).order_by("-games", "user")
    ids = [row["user"] for row in often[:OPPONENTS_OFFERED]]
    friends = relations.friend_ids(reader.pk) if reader else set()
    people = User.objects.filter(pk__in=ids, deleted_at=None).order_by("name_key")
    found = [Opponent(pk, name, pk in friends) for pk, name in people.values_list("pk", "username")]
    return sorted(found, key=lambda opponent: not opponent.is_friend)


def is_open_to(table: Table, reader: User | None) -> bool:
    """Its link is all that guards an unlisted table and its chat."""
    return reader is not None and (table.listed or table.seat_of(reader.pk) is not None)


def _finished(player: User) -> QuerySet[Table]:
    return Table.objects.filter(players__user=player, status=Status.FINISHED)


def _visible(player: User, reader: User | None) -> QuerySet[Table]:
    """Others see no sealed deal, practice or game at one device, and only members see dailies."""
    if reader == player:
        return _finished(player)
    is_member = member_of(reader) is not None
    shown = of_kind(
        lambda kind: (
            not kind.is_practice and not kind.at_one_device and (is_member or not kind.is_daily)
        )
    )
    return _finished(player).filter(shown).exclude(sealed_until__gt=clock.now())


def _entry(table: Table, player: User, reader: User | None) -> Entry:
    index = table.index_of(player.pk)
    assert index is not None
    assert table.result is not None
    return Entry(
        table=table,
        seat=table.seats[index],
        # Results that 0.1.0 stored rank a leaver by what the computer made of the seat.
        rank=results.with_leavers_last(table, table.result["ranks"])[index],
        score=table.result["scores"][index],
        points=table.result["points"][index] if table.kind.gives_points else None,
        url=table.get_absolute_url() if is_open_to(table, reader) else "",
    )
