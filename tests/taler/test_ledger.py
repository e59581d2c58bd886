from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.db import IntegrityError, transaction

from lobby import clock as site_clock
from lobby.taler import actions, ledger
from lobby.taler.models import Kind, Transfer, Wallet
from tests.tables.helpers import audit, balances, person, refused

pytestmark = pytest.mark.django_db


def test_an_account_starts_with_500_once():
    user = person()
    user.save()
    assert balances(user) == [500]


def test_a_guest_gets_taler_by_signing_up():
    guest = person(is_guest=True)
    assert balances(guest) == [0]
    with refused("no_bonus"):
        actions.collect_bonus(guest)
    guest.is_guest = False
    guest.save(update_fields=["is_guest"])
    assert balances(guest) == [500]


def test_the_bonus_comes_once_a_day_from_midnight_in_berlin(clock):
    late = datetime(2040, 7, 1, 23, 50, tzinfo=ZoneInfo("Europe/Berlin"))
    clock.advance(late.timestamp() - site_clock.seconds())
    user = person()
    assert actions.collect_bonus(user) == 50
    assert not actions.may_collect_bonus(user)
    with refused("bonus_taken"):
        actions.collect_bonus(user)
    clock.advance(11 * 60)
    actions.collect_bonus(user)
    assert balances(user) == [600]


def test_a_key_books_once():
    user = person()
    booking = ("gift", Kind.CORRECTION, ledger.BANK, ledger.player(user.pk), 5)
    ledger.transfer(*booking)
    with refused("booked_already"):
        ledger.transfer(*booking)
    assert balances(user) == [505]


def test_the_database_refuses_a_balance_below_zero():
    person()
    with pytest.raises(IntegrityError), transaction.atomic():
        Wallet.objects.update(balance=-1)


def test_the_ledger_is_append_only():
    person()
    with pytest.raises(IntegrityError), transaction.atomic():
        Transfer.objects.update(amount=1)
    with pytest.raises(TypeError, match="append-only"):
        Transfer.objects.get().delete()


def test_an_admin_corrects_by_a_new_transfer_with_a_reason():
    user, admin = person(), person()
    actions.correct(user, -120, " Paid twice ", admin)
    latest = ledger.statement(user.pk)[0]
    assert (latest.amount, latest.reason, latest.admin_id) == (120, "Paid twice", admin.pk)
    with refused("bad_correction"):
        actions.correct(user, 10, "  ", admin)
    with refused("unaffordable"):
        actions.correct(user, -381, "Too much", admin)
    assert (balances(user), ledger.statement(user.pk).count()) == ([380], 2)
    audit()
