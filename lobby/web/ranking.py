"""What every ranked list is made of: its lines, a page of them, and the reader's own line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import NotFound

PAGE_SIZE = 50
LAST_PAGE = 999_999
# Who appears on a list, as a filter on users.
LISTED = {"is_active": True, "is_guest": False, "is_bot": False}


@dataclass(frozen=True)
class Line:
    rank: int
    user_id: int
    name: str
    points: int
    advice: int | None = None  # only a day's list counts it


@dataclass(frozen=True)
class Ranking:
    lines: list[Line]
    own: Line | None
    page: int
    has_more: bool

    @property
    def own_above(self) -> bool:
        """Whether the reader's line is on an earlier page."""
        own = self.own
        return bool(self.own_apart and own and self.lines and own.rank < self.lines[0].rank)

    @property
    def own_apart(self) -> bool:
        return self.own is not None and all(self.own.user_id != it.user_id for it in self.lines)


def is_listed(user: User) -> bool:
    return all(getattr(user, flag) == value for flag, value in LISTED.items())


def shared_ranks(keys: Sequence[object], first_rank: int, skipped: int) -> Iterator[int]:
    """Ranks for sorted keys that follow `skipped` others. Equals share the better rank."""
    rank = first_rank
    for index, key in enumerate(keys):
        if index and key != keys[index - 1]:
            rank = skipped + index + 1
        yield rank


def page_asked_for(request: HttpRequest) -> int:
    page = request.GET.get("page", "1")
    if not re.fullmatch(r"[1-9][0-9]{0,5}", page):
        raise NotFound("no_such_page", _("This list has no such page."))
    return int(page)
