"""Lists of tournaments that keep themselves fresh: all of them in groups, and a person's own."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from django.db.models import Count, Sum
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.contract import games
from lobby.tournaments.models import Entrant, Status, Tournament
from lobby.tournaments.reading import lists
from lobby.web.polled import Polled
from lobby.web.pushed import Part, Reader, user_ids

PAGE_SIZE = 20
EVERY_SECONDS = 10
TEMPLATE = "tournaments/groups.html"
UNFINISHED = (Status.OPEN, Status.RUNNING)
NEWS = frozenset({"tournament"})


def own_card(user_id: int | None) -> Polled:
    path, shown = reverse("home_tournaments"), {"tournaments": own(user_id)}
    return Polled.of(path, EVERY_SECONDS, "tournaments/own.html", shown, "home-tournaments")


def first_page(user_id: int | None, slug: str) -> Polled:
    """Of one game, or of all if `slug` is empty."""
    path = reverse("tournament_list", args=[slug] if slug else [])
    return Polled.of(path, EVERY_SECONDS, TEMPLATE, context(user_id, slug, 1), _part_name(slug))


def context(user_id: int | None, slug: str, page: int) -> dict[str, Any]:
    slugs = [slug] if slug else list(games())
    mine = [it for it in own(user_id) if it.game in slugs]
    others = lists.listed().filter(game__in=slugs).exclude(pk__in=[it.pk for it in mine])
    groups = {
        "coming": (_("Open for entry"), others.filter(status=Status.OPEN)),
        "running": (_("Under way"), others.filter(status=Status.RUNNING)),
    }
    if user_id:
        ended = lists.of_user(user_id).filter(game__in=slugs).exclude(status__in=UNFINISHED)
        groups["played"] = _("Your past tournaments"), ended
        others = others.exclude(pk__in=ended.values("pk"))
    groups["past"] = _("Past tournaments"), others.filter(status=Status.FINISHED)

    first = (page - 1) * PAGE_SIZE
    found = [
        (name, title, list(rows[first : first + PAGE_SIZE + 1]))
        for name, (title, rows) in groups.items()
    ]
    shown = [("yours", _("Your tournaments"), mine)] if page == 1 else []
    shown += [(name, title, rows[:PAGE_SIZE]) for name, title, rows in found]
    return {
        "all_games": [game.info for game in games().values()],
        "slug": slug,
        "query": QueryDict(f"game={slug}" if slug else ""),
        "groups": [group for group in shown if group[2]],
        "page": page,
        "has_more": any(len(group[2]) > PAGE_SIZE for group in found),
    }


def own(user_id: int | None) -> list[Tournament]:
    """Those that are not over."""
    if not user_id:
        return []
    return list(lists.of_user(user_id).filter(status__in=UNFINISHED, game__in=games()))


def _part_name(slug: str) -> str:
    return f"tournaments-{slug}" if slug else "tournaments"


def _render_own(reader: Reader, user: User | None) -> str:
    return own_card(reader.user_id).content


def _render_all(slug: str, reader: Reader, user: User | None) -> str:
    return first_page(reader.user_id, slug).content


def _own_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    people = user_ids(readers)
    found: dict[int | None, set[Hashable]] = defaultdict(set)
    organised = Tournament.objects.filter(organiser__in=people, status__in=UNFINISHED)
    entered = Entrant.objects.filter(user__in=people, tournament__status__in=UNFINISHED)
    for user_id, *tournament in (
        *organised.values_list("organiser", "id", "rev"),
        *entered.values_list("user", "tournament", "tournament__rev"),
    ):
        found[user_id].add(tuple(tournament))
    return [frozenset(found[reader.user_id]) for reader in readers]


def _all_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    listed = Tournament.objects.filter(listed=True).order_by("status").values_list("status")
    shared = tuple(listed.annotate(Count("pk"), Sum("rev")))
    own = _own_revisions(readers)
    return [(it.user_id, it.zone, shared, theirs) for it, theirs in zip(readers, own, strict=True)]


PARTS = (
    Part("home-tournaments", _render_own, _own_revisions, NEWS),
    *(
        Part(_part_name(slug), partial(_render_all, slug), _all_revisions, NEWS, NEWS)
        for slug in ("", *games())
    ),
)
