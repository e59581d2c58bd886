"""What the notices of tables and the lists say alike."""

from datetime import UTC, datetime

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lobby.contract import games
from lobby.inbox.models import Notice
from lobby.inbox.wording import Worded
from lobby.tables.models import Table
from lobby.web import time_zone


def moment(seconds: float) -> str:
    pattern = pgettext("date format of a deadline", "D j M, H:i")
    return time_zone.written(datetime.fromtimestamp(seconds, UTC), pattern)


def table_of(notice: Notice) -> Table:
    assert notice.table is not None
    return notice.table


def about_table(notice: Notice, news: str, *sentences: str) -> Worded:
    """The title tells the reader's tables apart, by game and company."""
    table = table_of(notice)
    game = table.rules.info.name if table.game in games() else table.game
    others = [seat.name for seat in table.seats if seat.user not in (None, notice.user_id)]
    if others:
        game = _("%(game)s with %(names)s") % {"game": game, "names": ", ".join(others)}
    return Worded(f"{news} · {game}", " ".join(filter(None, sentences)), table.get_absolute_url())
