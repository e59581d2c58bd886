"""The hall's daily panel, for pushing. Whoever has no part in the deal shares one rendering."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from django.db.models import Count
from django.template.loader import render_to_string

from lobby.accounts.models import User
from lobby.daily import actions, days, lists
from lobby.daily.models import Attempt, Deal
from lobby.daily.overview import Overview, member_of
from lobby.daily.pages import PANEL_LINES
from lobby.tables.models import Player, of_kind
from lobby.web.pushed import Part, Reader, user_ids


def _render(template: str, reader: Reader, user: User | None) -> str:
    deal = actions.todays_deal(reader.hall)
    day = Overview(deal, member_of(user), reader.site_url, size=PANEL_LINES)
    return render_to_string(template, {"day": day, "user": user})


def _panel_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    sorts = sorts_of_account(readers)
    deals = {slug: actions.todays_deal(slug) for slug in {reader.hall for reader in readers}}
    best = {slug: _best(deal) for slug, deal in deals.items()}
    own = {slug: own_facts(deal, user_ids(readers)) for slug, deal in deals.items()}

    def revision(reader: Reader) -> Hashable:
        shared = deals[reader.hall].pk, sorts.get(reader.user_id), best[reader.hall]
        facts = own[reader.hall].get(reader.user_id)
        return (*shared, reader, *facts) if facts else shared

    return [revision(reader) for reader in readers]


def _foot_revisions(readers: Sequence[Reader]) -> list[Hashable]:
    """It counts the minutes down, which is why it is a part of its own."""
    sorts, today, minutes = sorts_of_account(readers), days.today(), days.minutes_left()
    return [(reader.hall, sorts.get(reader.user_id), today, minutes) for reader in readers]


def sorts_of_account(readers: Sequence[Reader]) -> dict[int | None, tuple[bool, bool]]:
    users = User.objects.filter(pk__in=user_ids(readers)).values_list("pk", "is_guest", "is_bot")
    return {pk: (is_guest, is_bot) for pk, is_guest, is_bot in users}


def _best(deal: Deal) -> Hashable:
    ordered = lists.listed(deal).order_by("-points", "advice", "pk")
    return tuple(ordered.values_list("user", "user__username", "points", "advice")[:PANEL_LINES])


def own_facts(deal: Deal, users: Iterable[int]) -> dict[int | None, list[Hashable]]:
    """Today's attempt with its rank, yesterday's for the streak, and unfinished tables."""
    facts: dict[int | None, list[Hashable]] = defaultdict(list)
    ranks = _ranks(deal)
    recent = Attempt.objects.filter(
        user__in=users, deal__game=deal.game, deal__day__gte=deal.day - days.ONE_DAY
    )
    columns = ("user", "deal", "outcome", "struck_for", "points", "advice")
    for user_id, deal_id, *result in recent.order_by("pk").values_list(*columns):
        rank = ranks.get((result[2], result[3])) if deal_id == deal.pk else None
        facts[user_id].append((deal_id, rank, *result))
    saved = Player.objects.filter(
        of_kind(lambda kind: kind.is_daily, via="table__"),
        user__in=users,
        playing=True,
        table__game=deal.game,
    )
    for user_id, *table in saved.order_by("pk").values_list(
        "user", "table", "table__moves", "table__practice"
    ):
        facts[user_id].append(tuple(table))
    return facts


def _ranks(deal: Deal) -> dict[tuple[int, int], int]:
    """By points and advice."""
    results = lists.listed(deal).values_list("points", "advice").annotate(count=Count("pk"))
    ranks, ahead = {}, 0
    for points, advice, count in results.order_by("-points", "advice"):
        ranks[points, advice] = ahead + 1
        ahead += count
    return ranks


PARTS = (
    Part(
        "daily",
        partial(_render, "daily/panel_body.html"),
        _panel_revisions,
        person_news=frozenset({"daily"}),
        hall_news=frozenset({"daily"}),
        needs_a_hall=True,
        needs_a_daily_deal=True,
    ),
    Part(
        "daily-foot",
        partial(_render, "daily/foot.html"),
        _foot_revisions,
        needs_a_hall=True,
        needs_a_daily_deal=True,
    ),
)
