"""Where people's friends are: at a table, elsewhere on the site, or away."""

from collections import defaultdict
from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

from django.db.models import Q

from lobby import clock
from lobby.accounts import visits
from lobby.accounts.models import Block, Challengers, Friendship, User
from lobby.contract import games
from lobby.tables.models import Presence, Status, Table

State: TypeAlias = Literal["playing", "waiting", "online", "away"]


class Friend(NamedTuple):
    id: int
    name: str
    takes_challenges: bool
    state: State
    game: str = ""  # the slug of what they play
    table: str = ""  # its id, if the reader may go there
    with_you: bool = False

    @property
    def game_name(self) -> str:
        return str(games()[self.game].info.name)


def friends_of(user_ids: Collection[int]) -> dict[int | None, list[Friend]]:
    """Those who are here first, then by name. At most four queries, for any number of people."""
    readers_of = _readers_by_friend(user_ids)
    found: dict[int | None, list[Friend]] = defaultdict(list)
    if not readers_of:
        return found
    tables_of = _open_tables(readers_of)
    apart = _kept_apart(user_ids) if tables_of else set()
    lately = clock.now() - visits.STILL_ONLINE
    people = User.objects.filter(pk__in=readers_of, is_active=True).order_by("name_key")
    for pk, name, challengers, seen in people.values_list(
        "pk", "username", "challengers", "last_seen"
    ):
        is_online = pk in tables_of or (seen is not None and seen >= lately)
        friend = Friend(
            pk, name, challengers != Challengers.NOBODY, "online" if is_online else "away"
        )
        table = _where_seated(pk, tables_of.get(pk, []))
        for reader in readers_of[pk]:
            found[reader].append(_at_table(friend, table, reader, apart) if table else friend)
    for friends in found.values():
        friends.sort(key=lambda friend: friend.state == "away")
    return found


def online_friends_of(user_ids: Collection[int]) -> dict[int | None, list[Friend]]:
    found = friends_of(user_ids)
    for friends in found.values():
        friends[:] = [friend for friend in friends if friend.state != "away"]
    return found


def _readers_by_friend(user_ids: Collection[int]) -> dict[int, list[int]]:
    theirs = Friendship.objects.filter(Q(asker__in=user_ids) | Q(asked__in=user_ids))
    found = defaultdict(list)
    for pair in theirs.exclude(accepted_at=None).values_list("asker", "asked"):
        for reader, friend in (pair, pair[::-1]):
            if reader in user_ids:
                found[friend].append(reader)
    return found


def _open_tables(user_ids: Collection[int]) -> dict[int, list[Table]]:
    """The tables that each has on a screen, the one opened last first."""
    present = Presence.objects.filter(user_id__in=user_ids, table__game__in=games())
    found = defaultdict(list)
    for presence in present.select_related("table").defer("table__state").order_by("-pk"):
        found[presence.user_id].append(presence.table)
    return found


def _kept_apart(user_ids: Collection[int]) -> set[frozenset[int | None]]:
    blocks = Block.objects.filter(Q(user__in=user_ids) | Q(blocked__in=user_ids))
    return {frozenset(pair) for pair in blocks.values_list("user", "blocked")}


def _where_seated(user_id: int, tables: list[Table]) -> Table | None:
    own = [it for it in tables if not it.is_over and user_id in (seat.user for seat in it.people)]
    return min(own, key=lambda table: table.status != Status.RUNNING, default=None)


def _at_table(
    friend: Friend, table: Table, reader: int, apart: set[frozenset[int | None]]
) -> Friend:
    with_you = any(seat.user == reader for seat in table.people)
    is_barred = any(frozenset((reader, seat.user)) in apart for seat in table.seats)
    return friend._replace(
        state="playing" if table.status == Status.RUNNING else "waiting",
        game=table.game,
        table=table.id if with_you or (_is_open_to_friends(table) and not is_barred) else "",
        with_you=with_you,
    )


def _is_open_to_friends(table: Table) -> bool:
    """Never a table by link only, a sealed deal, practice, or a game at one device."""
    return table.listed or (table.kind.gives_points and not table.kind.with_people)
