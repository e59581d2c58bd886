"""Today's deals of all games, with one player's part in each: for the home page."""

from collections.abc import Hashable, Sequence

from lobby.accounts.models import User
from lobby.contract import games
from lobby.daily import actions, pushed_parts
from lobby.daily.models import Deal
from lobby.daily.overview import Overview, member_of
from lobby.web.pushed import Reader, user_ids


def of(user: User) -> list[Overview]:
    return [Overview(deal, user, size=1) for deal in _todays_deals()] if member_of(user) else []


def revisions(readers: Sequence[Reader]) -> list[Hashable]:
    """Whoever has no part in a deal shares one rendering."""
    deals, sorts = _todays_deals(), pushed_parts.sorts_of_account(readers)
    own = [pushed_parts.own_facts(deal, user_ids(readers)) for deal in deals]

    def revision(reader: Reader) -> Hashable:
        shared = sorts.get(reader.user_id), *(deal.pk for deal in deals)
        facts = [fact for by_user in own for fact in by_user.get(reader.user_id, ())]
        return (*shared, reader, *facts) if facts else shared

    return [revision(reader) for reader in readers]


def _todays_deals() -> list[Deal]:
    return [actions.todays_deal(slug) for slug, game in games().items() if game.has_daily]
