"""Drawing the day's deal, playing it, and booking how a first attempt ended."""

from datetime import date

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lobby import clock
from lobby import deal as dealer
from lobby.accounts.models import User
from lobby.contract import games
from lobby.daily import days
from lobby.daily.models import Attempt, Deal, Outcome
from lobby.errors import Conflict, Forbidden, Invalid, NotFound
from lobby.rewards.earning import earn
from lobby.rewards.models import Deed
from lobby.tables import kinds
from lobby.tables.actions import opening
from lobby.tables.core import setup, store
from lobby.tables.core.change import changing
from lobby.tables.models import Table, of_kind

CLOSED_AT_ONCE = 200


def todays_deal(slug: str) -> Deal:
    """Draws it if nobody has. Of several who draw at once, all get the one that was stored."""
    return draw(slug, days.today())


def draw(slug: str, day: date, *, drawn_late: bool = False) -> Deal:
    game = setup.game_named(slug)
    if not game.has_daily:
        raise NotFound("no_daily_deal", _("This game has no daily deal."))
    if deal := Deal.objects.filter(game=slug, day=day).first():
        return deal
    secret = dealer.new_secret()
    options = game.daily_options(dealer.random_source(dealer.seed_of(secret, []), "options"))
    drawn = {"secret": secret.hex(), "options": options, "closes_at": days.close_of(day)}
    defaults = {**drawn, "drawn_late": drawn_late}
    return Deal.objects.get_or_create(game=slug, day=day, defaults=defaults)[0]


def rotate() -> None:
    """The scheduled job. It may be missed, or run twice at once."""
    for slug, game in games().items():
        if game.has_daily:
            todays_deal(slug)
    overdue = Attempt.objects.filter(outcome=Outcome.OPEN, deal__closes_at__lte=clock.now())
    for table_id in list(overdue.values_list("table", flat=True)[:CLOSED_AT_ONCE]):
        with changing(table_id) as change:
            book(change.table)


def require_member(user: User) -> None:
    if user.is_guest:
        raise Forbidden("needs_account", _("The daily deal needs an account. Sign up to play it."))
    if user.is_bot:
        raise Forbidden("no_bots", _("The daily deal is for people, not for bots."))


def play(user: User, slug: str) -> Table:
    """Your open table of today's deal, or else a new one: the first attempt, or practice."""
    require_member(user)
    deal = todays_deal(slug)
    with transaction.atomic():
        store.lock_people([user.pk])
        return _open_table(user, deal) or _start(user, deal, practice=_has_tried(user, deal))


def play_as_offered(user: User, deal: Deal, *, practice: bool) -> Table:
    """What a button has offered. If that is out of date it refuses, and starts nothing else."""
    if not (practice and deal.is_closed and user.is_guest):
        require_member(user)
    with transaction.atomic():
        store.lock_people([user.pk])
        table = _open_table(user, deal)
        if practice:
            is_counted = not table.kind.is_practice if table else not _has_tried(user, deal)
            if is_counted and not deal.is_closed:
                raise Conflict("not_tried", _("Practice comes after your first attempt."))
        elif not table or table.kind.is_practice or deal.is_closed:
            _require_first_attempt(user, deal)
        return table or _start(user, deal, practice=practice)


def _require_first_attempt(user: User, deal: Deal) -> None:
    if deal.day != days.today():
        raise Conflict("new_day", _("A new day has begun, with a new deal. Here it is."))
    if _has_tried(user, deal):
        raise Conflict("tried", _("You have had your first attempt at this deal."))


def _has_tried(user: User, deal: Deal) -> bool:
    return Attempt.objects.filter(deal=deal, user=user).exists()


def _open_table(user: User, deal: Deal) -> Table | None:
    return open_tables(user, deal.game).filter(sealed_until=deal.closes_at).first()


def _start(user: User, deal: Deal, *, practice: bool) -> Table:
    secret = bytes.fromhex(deal.secret)
    table = opening.open_daily(
        user, deal.game, deal.options, secret, deal.closes_at, practice=practice
    )
    if not practice:
        Attempt.objects.create(deal=deal, user=user, table=table)
    return table


def open_tables(user: User, slug: str) -> QuerySet[Table]:
    """A player's unfinished daily tables, the latest first."""
    own = Table.objects.filter(players__user=user, players__playing=True)
    return own.filter(of_kind(lambda kind: kind.is_daily), game=slug).order_by("-created_at")


def book(table: Table) -> None:
    """Books a first attempt whose table has ended or whose deal has closed, once.

    The caller holds the table's lock, and saves it.
    """
    if not table.is_sealed:
        outcome, points = Outcome.TOO_LATE, 0
    elif table.result:
        outcome, points = Outcome.FINISHED, table.result["daily"][0]
    else:
        outcome, points = Outcome.GIVEN_UP, 0
    unbooked = Attempt.objects.filter(table=table, outcome=Outcome.OPEN)
    booked = unbooked.update(outcome=outcome, points=points, advice=table.seats[0].advice_taken)
    if booked and outcome == Outcome.TOO_LATE:
        table.kind = kinds.DAILY_PRACTICE
    elif booked and outcome == Outcome.FINISHED:
        attempt = Attempt.objects.select_related("deal", "user").get(table=table)
        earn(attempt.user, Deed.DAILY, f"{table.game}:{attempt.deal.day}", table_id=table.id)


def void(table: Table) -> None:
    """An admin has aborted a first attempt. Its player is treated as not having begun."""
    Attempt.objects.filter(table=table, outcome=Outcome.OPEN).delete()


def strike(attempt: Attempt, reason: str) -> None:
    """Takes a result off the day's list. It was still its player's first attempt."""
    if not reason.strip():
        raise Invalid("no_reason", _("Give a reason. The player will see it."))
    Attempt.objects.filter(pk=attempt.pk).update(struck_for=reason.strip())


def restore(attempt: Attempt) -> None:
    Attempt.objects.filter(pk=attempt.pk).update(struck_for="")
