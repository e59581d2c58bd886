"""What the pages say of a deal, and of one player's part in it."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.template import TemplateDoesNotExist
from django.template.loader import render_to_string
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lobby.accounts import guests
from lobby.accounts.models import User
from lobby.contract import Info, Json
from lobby.daily import actions, days, lists
from lobby.daily.models import Attempt, Deal, Outcome
from lobby.tables.core import state_cache
from lobby.tables.models import Table
from lobby.web.ranking import PAGE_SIZE, Ranking


@dataclass(frozen=True)
class Saved:
    """An unfinished daily table."""

    table: Table
    is_todays: bool

    @property
    def counts(self) -> bool:
        return not self.table.kind.is_practice and self.table.is_sealed

    @property
    def progress(self) -> str:
        move = _("Move %(number)s") % {"number": self.table.moves + 1}
        return _progress(self.table) or move


@dataclass(frozen=True)
class Score:
    """What a daily table that was played to its end has scored, as a first attempt or not."""

    table: Table

    @property
    def points(self) -> int:
        assert self.table.result is not None
        return int(self.table.result["daily"][0])

    @property
    def sum(self) -> str:
        """How the points came about, if the game has words for that."""
        view = self.table.rules.view(state_cache.state_of(self.table))
        return _games_words(self.table.game, "daily_sum", {"view": view})


@dataclass
class Overview:
    """Each part is fetched when a template first asks for it. All but the deal need a member."""

    deal: Deal
    member: User | None
    site_url: str = ""
    page: int = 1
    size: int = PAGE_SIZE
    guest: User | None = None  # who may practise on deals that have closed

    @property
    def info(self) -> Info:
        return self.deal.rules.info

    @property
    def labels(self) -> list[str]:
        return [str(label) for label in self.deal.rules.describe(self.deal.options)]

    @cached_property
    def about(self) -> str:
        computers = self.deal.options["players"] - 1
        same = _("The same pile for everyone, in the same order.")
        against = ngettext(
            "You begin, against %(count)d normal computer.",
            "You begin, against %(count)d normal computers.",
            computers,
        )
        plain = f"{same} {against % {'count': computers}}" if computers else same
        return _games_words(self.deal.game, "daily", {"options": self.deal.options}) or plain

    @property
    def welcomes_guests(self) -> bool:
        return guests.welcome()

    @cached_property
    def is_today(self) -> bool:
        return self.deal.day == days.today()

    @property
    def next_in(self) -> str:
        hours, minutes = divmod(days.minutes_left(), 60)
        return f"{hours}\u00a0h {minutes}\u00a0min" if hours else f"{minutes}\u00a0min"

    @cached_property
    def earlier(self) -> Deal | None:
        return self._neighbours(day__lt=self.deal.day, order="-day")

    @cached_property
    def later(self) -> Deal | None:
        return self._neighbours(day__gt=self.deal.day, order="day")

    @cached_property
    def attempt(self) -> Attempt | None:
        if self.member is None:
            return None
        return self.deal.attempts.filter(user=self.member).select_related("table").first()

    @property
    def progress(self) -> str:
        """How far the first attempt came, if the game has words for that."""
        return _progress(self.attempt.table) if self.attempt else ""

    @cached_property
    def saved(self) -> list[Saved]:
        player = self.member or self.guest
        tables = actions.open_tables(player, self.deal.game) if player else []
        return [Saved(table, table.sealed_until == self.deal.closes_at) for table in tables]

    @property
    def resumes(self) -> bool:
        """Whether asking for this deal leads back to a table."""
        return any(saved.is_todays for saved in self.saved)

    @cached_property
    def ranking(self) -> Ranking | None:
        if self.member is None:
            return None
        return lists.ranking(self.deal, self.member, self.page, self.size)

    @cached_property
    def streak(self) -> int:
        return lists.streak(self.member, self.deal.game) if self.member else 0

    @cached_property
    def result_to_copy(self) -> str:
        """Points and place, and nothing of the pile."""
        own = self.ranking and self.ranking.own
        if not (own and self.attempt and self.attempt.outcome == Outcome.FINISHED):
            return ""
        advice = ngettext("advice %(count)d time", "advice %(count)d times", own.advice or 0)
        facts = [
            ngettext("%(count)d point", "%(count)d points", own.points) % {"count": own.points},
            _("place %(rank)d") % {"rank": own.rank},
            advice % {"count": own.advice} if own.advice else _("no advice"),
        ]
        if self.is_today and self.streak > 1:
            streak = ngettext("%(count)d day in a row", "%(count)d days in a row", self.streak)
            facts.append(streak % {"count": self.streak})
        title = f"{self.info.name} · {self.info.daily_name} · {date_format(self.deal.day)}"
        return f"{title}\n{' · '.join(facts)}\n{self.site_url}/{self.deal.game}/"

    def _neighbours(self, order: str, **side: date) -> Deal | None:
        deals = Deal.objects.filter(game=self.deal.game, day__lte=days.today())
        return deals.filter(**side).order_by(order).first()


def member_of(user: object) -> User | None:
    """Guests and bots can neither play an open deal nor read any list."""
    return user if isinstance(user, User) and not user.is_guest and not user.is_bot else None


def _progress(table: Table) -> str:
    view = table.rules.view(state_cache.state_of(table))
    return _games_words(table.game, "progress", {"view": view})


def _games_words(slug: str, name: str, context: Json) -> str:
    """A game may bring the templates `daily`, `progress` and `daily_sum`, as `SLUG/NAME.html`."""
    try:
        return render_to_string(f"{slug}/{name}.html", context)
    except TemplateDoesNotExist:
        return ""
