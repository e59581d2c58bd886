"""New names that look like a taken one, after Unicode's TS 39."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from lobby.accounts import actions, guests
from lobby.accounts.models import User
from lobby.backoffice.base import address_of
from tests.accounts.helpers import account, log_in, sign_up, table_of, who
from tests.tables.helpers import refused

CYRILLIC_A = "M\u0430rta"
TOO_ALIKE = "looks too much like one that is taken"


@pytest.mark.parametrize(
    ("taken", "new"),
    [
        ("Marta", CYRILLIC_A),
        (CYRILLIC_A, "Marta"),
        ("marta", "\u041c\u0410RTA"),
        ("Paul", "PauI"),
        ("Otto", "0tto"),
        ("Emma", "Ernma"),
        ("Jörg", "J\u04e7rg"),
        ("Coco", "\u0421\u043e\u0441\u043e"),
        ("Zoe", "\u0396\u03bfe"),
        ("Marta", "Mar\u17b4ta"),
        ("エリカ", "\u5de5リ\u529b"),
    ],
)
def test_a_name_that_looks_like_a_taken_one_is_refused(client, taken, new):
    account(taken)
    assert TOO_ALIKE in sign_up(client, new).text
    assert User.objects.count() == 1


def test_honest_names_in_any_script_live_side_by_side(settings):
    settings.ACCOUNT_RATE_LIMITS = False
    honest = "Marta Марта Μάρθα Märta Martha Ian Lan Ella Elia Jörg Jorg José Jose Işık 美咲 さくら"
    for name in [*honest.split(), "민준", "محمد", "أحمد", "שרה", "प्रिया", "สมชาย", "Olga Ольга"]:
        assert sign_up(Client(), name).status_code == 302, name


@pytest.mark.parametrize("name", ["Anonym", "ANONYM", "An\u043enym", "Siena", "lndigo", "umbra"])
def test_the_sites_own_names_are_reserved(client, name):
    assert "The site itself uses this name." in sign_up(client, name).text
    assert not User.objects.exists()


def test_guests_renames_and_the_token_command_are_held_to_it_too(client):
    table, bob = table_of(account("Marta")), account("Bob")
    assert TOO_ALIKE in client.post(f"/invitations/{table.id}/", {"name": CYRILLIC_A}).text
    with refused("name_taken"):
        guests.create(CYRILLIC_A)
    with refused("name_taken"):
        actions.rename(bob, "Sepia")
    with pytest.raises(CommandError, match=TOO_ALIKE):
        call_command("token", CYRILLIC_A)
    client.force_login(account("Boss", is_staff=True, is_superuser=True))
    assert TOO_ALIKE in client.post(address_of(bob), {"username": CYRILLIC_A}).text
    assert set(User.objects.values_list("username", flat=True)) == {"Marta", "Bob", "Boss"}


def test_a_rename_frees_the_old_name_and_guards_the_new_one(client):
    actions.rename(account("Marta"), "Paul")
    assert TOO_ALIKE in sign_up(client, "PauI").text
    assert sign_up(client, CYRILLIC_A).status_code == 302


def test_stored_accounts_keep_names_that_would_be_refused_now(client):
    stored = [account(name) for name in ("Marta", CYRILLIC_A, "Siena")]
    client.force_login(account("Boss", is_staff=True, is_superuser=True))
    for user in stored:
        theirs = Client()
        log_in(theirs, user.username)
        assert who(theirs) == user.username
        call_command("token", user.username, stdout=StringIO())
        client.post(address_of(user), {"username": user.username, "is_staff": "on"})
        user.refresh_from_db()
        assert (user.tokens.count(), user.is_staff) == (1, True)
