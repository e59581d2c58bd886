"""The front page of someone with an account: what awaits them, and who is here."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from lobby.accounts import relations
from lobby.accounts.models import User
from lobby.contract import games
from lobby.daily import summary as daily
from lobby.friends import pushed_parts as friends
from lobby.friends import requests
from lobby.pages import pastimes
from lobby.tables.models import Player, Status, Table, of_kind
from lobby.tables.reading import queries, turns
from lobby.web.polled import Polled
from lobby.web.pushed import Part, Reader, user_ids

EVERY_SECONDS = 10


def page(request: HttpRequest, user: User) -> HttpResponse:
    parts = {name: polled(name, user) for name in CONTEXTS}
    company = {"friends": friends.online(user), "has_friends": bool(relations.friend_ids(user.pk))}
    return render(request, "home/page.html", parts | company | {"pastimes": pastimes.at_home(user)})


def polled(name: str, user: User) -> Polled:
    path, context = reverse(f"home_{name}"), {"user": user, **CONTEXTS[name](user)}
    return Polled.of(path, EVERY_SECONDS, f"home/{name}.html", context, f"home-{name}")


@require_safe
def poll(request: HttpRequest, name: str) -> HttpResponse:
    if not isinstance(request.user, User):
        return HttpResponseClientRefresh()
    return polled(name, request.user).answer(request)


def _tables(user: User) -> dict[str, Any]:
    """Games without other people stand in the masthead, as on every page."""
    own = queries.unfinished(user).filter(of_kind(lambda kind: kind.with_people), game__in=games())
    tables = turns.by_deadline(own)
    awaiting = [table for table in tables if _awaits(table, user)]
    others = [table for table in tables if table not in awaiting]
    return {
        "awaiting": awaiting,
        "others": sorted(others, key=lambda table: table.status != Status.WAITING),
    }


def _awaits(table: Table, user: User) -> bool:
    """For a move, or for its host to start it."""
    if table.status != Status.WAITING:
        return table.awaits_id == user.pk
    is_full = sum(seat.ready for seat in table.seats) == table.size
    return is_full and table.kind.starts == "host" and table.host_id == user.pk


def _invitations(user: User) -> dict[str, Any]:
    # A table's hash comes from its secret, which lists otherwise leave out.
    kept = queries.kept_for(user).filter(game__in=games()).defer(None)
    return {"kept": list(kept), "requests": requests.received_by(user.pk)}


def _deals(user: User) -> dict[str, Any]:
    return {"days": daily.of(user)}


def _tables_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    with_people = of_kind(lambda kind: kind.with_people, via="table__")
    return _table_revisions(readers, Player.objects.filter(with_people, playing=True))


def _invitations_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    kept = _table_revisions(readers, Player.objects.filter(invited=True))
    asked = requests.of(user_ids(readers))
    return [(tables, *asked[it.user_id]) for it, tables in zip(readers, kept, strict=True)]


def _table_revisions(readers: Sequence[Reader], seats: QuerySet[Player]) -> list[Hashable]:
    """With no table, all who are logged in see the same."""
    columns = [f"table__{column}" for column in ("id", "rev", *turns.DEADLINE_COLUMNS)]
    found: dict[int | None, list[Hashable]] = defaultdict(list)
    theirs = seats.filter(user__in=user_ids(readers)).order_by("table")
    for user_id, *table in theirs.values_list("user", *columns):
        found[user_id].append(tuple(table))
    return [(it, *found[it.user_id]) if found[it.user_id] else bool(it.user_id) for it in readers]


def _render(name: str, reader: Reader, user: User | None) -> str:
    return polled(name, user).content if user else ""


CONTEXTS = {"tables": _tables, "invitations": _invitations, "deals": _deals}
PARTS = tuple(
    Part(f"home-{name}", partial(_render, name), revisions, frozenset(news))
    for name, revisions, news in (
        ("tables", _tables_revisions, {"tables", "turn"}),
        ("invitations", _invitations_revisions, {"tables", "friends"}),
        ("deals", daily.revisions, {"daily"}),
    )
)
