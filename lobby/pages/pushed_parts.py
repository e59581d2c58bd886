"""The parts of the site's pages that are pushed, and how to tell that one has changed."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from datetime import date
from typing import Any

from django.db.models import F, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone

from lobby import clock
from lobby.accounts.models import User
from lobby.daily import days
from lobby.daily import pushed_parts as daily
from lobby.database.prepared import prepared
from lobby.friends import pushed_parts as friends
from lobby.pages import awaiting, balance, home, listings
from lobby.pages.inbox import bell, listing
from lobby.pages.tournaments import listing as tournament_lists
from lobby.pages.tournaments import parts as tournaments
from lobby.tables.models import Player
from lobby.tables.reading import turns
from lobby.taler.models import Wallet
from lobby.tournaments.reading import lists
from lobby.web.pushed import Part, Reader, user_ids

DEADLINE = tuple(f"table__{column}" for column in turns.DEADLINE_COLUMNS)


def _awaiting(reader: Reader, user: User | None) -> str:
    return awaiting.links_for(user, besides=reader.table).content


def _awaiting_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    people = user_ids(readers)
    found: dict[int | None, list[tuple[object, ...]]] = defaultdict(list)
    # Two queries, since with an OR the database would read all of these people's past games.
    for user_id, *table in _to_move(people) + _invited(people):
        found[user_id].append(tuple(table))
    for user_id, calls in lists.calls(people).items():
        found[user_id] += [(call.table_id, call) for call in calls]
    return [
        _of_tables(reader, [table for table in found[reader.user_id] if table[0] != reader.table])
        for reader in readers
    ]


@prepared
def _to_move(people: set[int]) -> QuerySet[Player, Any]:
    return _seats(user__in=people, playing=True, table__awaits_id=F("user"))


@prepared
def _invited(people: set[int]) -> QuerySet[Player, Any]:
    return _seats(user__in=people, invited=True)


def _seats(**lookups: object) -> QuerySet[Player, Any]:
    seats = Player.objects.filter(**lookups).order_by("table")
    return seats.values_list("user", "table", "invited", "table__host_id", *DEADLINE)


def _own_tables(reader: Reader, user: User | None) -> str:
    context = {"user": user, "mine": listings.own_tables(user, reader.hall)}
    return render_to_string("pages/own_tables.html", context)


def _own_tables_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    playing = Player.objects.filter(playing=True, user__in=user_ids(readers)).order_by("table")
    columns = ("user", "table__game", "table", "table__status", "table__awaits_id", "table__seats")
    found = defaultdict(list)
    for user_id, game, table_id, status, awaits_id, seats, *deadline in playing.values_list(
        *columns, *DEADLINE
    ):
        names = tuple(seat.name for seat in seats)
        found[user_id, game].append((table_id, status, awaits_id == user_id, names, *deadline))
    return [_of_tables(reader, found[reader.user_id, reader.hall]) for reader in readers]


def _of_tables(reader: Reader, tables: Sequence[Hashable]) -> Hashable:
    """With no table, all readers see the same. Else the day counts too, for "today"."""
    return (reader, _readers_day(reader), *tables) if tables else None


def _readers_day(reader: Reader) -> date:
    return timezone.localdate(clock.now(), reader.zone or timezone.get_default_timezone())


def _balance(reader: Reader, user: User | None) -> str:
    return render_to_string(balance.TEMPLATE, balance.context(user)) if user else ""


def _balance_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    """The bonus changes with the day, and collecting it changes the balance."""
    wallets = Wallet.objects.filter(user__in=user_ids(readers))
    balances: dict[int | None, int] = dict(wallets.values_list("user", "balance"))
    today = days.today()
    return [(reader.user_id, balances.get(reader.user_id), today) for reader in readers]


def _online(reader: Reader, user: User | None) -> str:
    return listings.online().content


def _online_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    online = listings.people_online()
    names = tuple((person.username, person.is_guest) for person in online["people"])
    return [(online["count"], names)] * len(readers)


OF_TABLES = frozenset({"tables", "turn"})
PARTS = (
    Part("awaiting", _awaiting, _awaiting_revisions, OF_TABLES),
    Part("balance", _balance, _balance_revisions, frozenset({"taler"})),
    Part("own-tables", _own_tables, _own_tables_revisions, OF_TABLES, needs_a_hall=True),
    Part("online", _online, _online_revisions, compared_every=5),
    *daily.PARTS,
    *tournaments.PARTS,
    *tournament_lists.PARTS,
    *friends.PARTS,
    *home.PARTS,
    bell.PART,
    listing.PART,
)
