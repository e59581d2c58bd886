"""Drawing the day's deal, playing it, and booking how a first attempt ended."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lobby import clock
from lobby import deal as dealer
from lobby.accounts.models import User
from lobby.contract import games
from lobby.daily import days
from lobby.daily.models import Attempt, Deal, Outcome
from lobby.errors import Forbidden, Invalid
from lobby.tables.actions import opening
from lobby.tables.core import setup, store
from lobby.tables.core.change import changing
from lobby.tables.models import Mode, Table

CLOSED_AT_ONCE = 200


def todays_deal(slug: str) -> Deal:
    """Draws it if nobody has. Of several who draw at once, all get the one that was stored."""
    game, day = setup.game_named(slug), days.today()
    if deal := Deal.objects.filter(game=slug, day=day).first():
        return deal
    secret = dealer.new_secret()
    options = game.daily_options(dealer.random_source(dealer.seed_of(secret, []), "options"))
    drawn = {"secret": secret.hex(), "options": options, "closes_at": days.close_of(day)}
    return Deal.objects.get_or_create(game=slug, day=day, defaults=drawn)[0]


def rotate() -> None:
    """The scheduled job. It may be missed, or run twice at once."""
    for slug in games():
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
        if table := open_tables(user, slug).filter(sealed_until=deal.closes_at).first():
            return table
        practice = Attempt.objects.filter(deal=deal, user=user).exists()
        secret = bytes.fromhex(deal.secret)
        table = opening.open_daily(
            user, slug, deal.options, secret, deal.closes_at, practice=practice
        )
        if not practice:
            Attempt.objects.create(deal=deal, user=user, table=table)
    return table


def open_tables(user: User, slug: str) -> QuerySet[Table]:
    """A player's unfinished daily tables, the latest first."""
    own = Table.objects.filter(players__user=user, players__playing=True)
    return own.filter(game=slug, mode=Mode.DAILY).order_by("-created_at")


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
        table.practice = True


def strike(attempt: Attempt, reason: str) -> None:
    """Takes a result off the day's list. It was still its player's first attempt."""
    if not reason.strip():
        raise Invalid("no_reason", _("Give a reason. The player will see it."))
    Attempt.objects.filter(pk=attempt.pk).update(struck_for=reason.strip())


def restore(attempt: Attempt) -> None:
    Attempt.objects.filter(pk=attempt.pk).update(struck_for="")
