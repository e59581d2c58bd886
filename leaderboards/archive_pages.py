"""The page of all of a player's games, and their download as records."""

import re
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from leaderboards import archive
from leaderboards.pages import for_readers, shown_player
from lobby.accounts import export
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.daily.pages import known_game
from lobby.errors import Forbidden, NotFound
from lobby.pages.accounts import download
from lobby.tables.reading import export as tables
from lobby.web.ranking import page_asked_for

FILE_NAME = "speedtisch-games.jsonl"


class Filters(NamedTuple):
    game: str
    opponent: User | None

    def table_ids(self, player: User, reader: User | None) -> list[str]:
        opponent_id = self.opponent.pk if self.opponent else None
        return archive.table_ids(player, reader, self.game, opponent_id)


@for_readers
def games(request: HttpRequest, reader: User | None, user_id: int) -> HttpResponse:
    player = shown_player(user_id, reader)
    filters, page = _filters(request, player), page_asked_for(request)
    ids, end = filters.table_ids(player, reader), page * archive.PAGE_SIZE
    opponents = archive.opponents(player, reader)
    if (chosen := filters.opponent) and all(chosen.pk != it.id for it in opponents):
        opponents.append(archive.Opponent(chosen.pk, chosen.username, is_friend=False))
    context = {
        "player": player,
        "filters": filters,
        "opponents": opponents,
        "count": len(ids),
        "entries": archive.entries(ids[end - archive.PAGE_SIZE : end], player, reader),
        "page": page,
        "has_more": len(ids) > end,
    }
    return render(request, "leaderboards/archive.html", context)


@require_POST
@own
def records(request: HttpRequest, user: User, user_id: int) -> HttpResponseBase:
    """The games that the filters find, one record a line, as `speedtisch replay` reads them."""
    if user_id != user.pk:
        raise Forbidden("not_yours", _("You can download only your own games."))
    ids = _filters(request, user).table_ids(user, user)
    lines = export.lines_of(tables.records_of(ids))
    return download.as_file(request, lines, FILE_NAME, "application/x-ndjson")


def _filters(request: HttpRequest, player: User) -> Filters:
    game, opponent = request.GET.get("game", ""), request.GET.get("opponent", "")
    return Filters(game and known_game(game), _opponent(opponent, player) if opponent else None)


def _opponent(written: str, player: User) -> User:
    others = User.objects.filter(deleted_at=None).exclude(pk=player.pk)
    found = others.filter(pk=written).first() if re.fullmatch(r"[0-9]{1,18}", written) else None
    if found is None:
        raise NotFound("no_such_player", _("There is no such player."))
    return found
