"""A player's badges, as one reader may see them."""

from datetime import datetime
from typing import Any, NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.templatetags.static import static

from lobby.accounts.models import User
from lobby.contract import Game
from lobby.contract.ladder import Badge
from lobby.ladder.models import Award
from lobby.tables.models import Table


class Shown(NamedTuple):
    badge: Badge
    picture: str
    earned_at: datetime | None = None
    url: str = ""  # of the game that earned it, if the reader may open that
    table_id: str = ""


def of(game: Game[Any], player: User | AnonymousUser, reader: User | AnonymousUser) -> list[Shown]:
    """Every badge of the game, the earned ones first."""
    if game.ladder is None:
        return []
    slug = game.info.slug
    own = Award.objects.filter(user=player, game=slug) if isinstance(player, User) else []
    awards = {award.badge: award for award in own}
    ids = {award.table_id for award in awards.values()}
    tables = Table.objects.only("seats", "listed", "sealed_until").in_bulk(ids)
    shelf = []
    for badge in game.ladder.badges:
        shown = Shown(badge, static(f"{slug}/badges/{badge.name}.svg"))
        if award := awards.get(badge.name):
            shown = _as_earned(shown, award, tables.get(award.table_id), reader)
        shelf.append(shown)
    return sorted(shelf, key=lambda shown: shown.earned_at is None)


def _as_earned(
    shown: Shown, award: Award, table: Table | None, reader: User | AnonymousUser
) -> Shown:
    is_own = reader.pk == award.user_id
    # A feat tells what a deal holds, so others learn of it once the deal has closed.
    if table and table.is_sealed and not is_own:
        return shown
    # Its link is all that guards an unlisted table and its chat.
    is_open = table and reader.is_authenticated and (table.listed or table.seat_of(reader.pk))
    url = table.get_absolute_url() if table and is_open else ""
    return shown._replace(earned_at=award.at, url=url, table_id=award.table_id)
