"""Who cannot be invited. A refusal opens no table, and moves no Taler."""

import pytest

from lobby.accounts import actions, blocking, erasure, tokens
from lobby.inbox.models import Notice
from lobby.tables.actions import joining
from lobby.tables.models import Table
from tests.challenges.helpers import befriend, challenge
from tests.tables.helpers import balances, people, person, refused

pytestmark = pytest.mark.django_db


def invite(call, names, expect, **more):
    body = {"game": "tiny", "mode": "people", "options": {"players": 3}, "stake": 50}
    return call("POST", "tables", {**body, "invite": names, **more}, expect)


def test_bad_invitations_get_a_clear_error(caller):
    ada, bob, cy, eve, banned, gone = people(6)
    actions.ban(banned)
    erasure.erase(gone)
    call, name = caller(tokens.issue(ada, "test")), bob.username
    for names, status, code in [
        (["Nobody at all"], 422, "no_such_player"),
        ([name, "a\0b"], 422, "no_such_player"),
        ([""], 422, "no_such_player"),
        ([gone.username], 422, "no_such_player"),
        ([ada.username], 422, "yourself"),
        ([name, name.upper()], 422, "invited_twice"),
        ([name, cy.username, eve.username], 422, "too_many_invited"),
        (name, 422, "malformed"),
        ([7], 422, "malformed"),
        ([banned.username], 403, "no_challenges"),
        ([name, person(is_guest=True).username], 403, "no_stakes"),
        ([person(is_bot=True).username], 403, "no_stakes"),
    ]:
        assert invite(call, names, status) == code
    for mode in ("computer", "daily"):
        assert invite(call, [name], 422, mode=mode, stake=0, options={}) == "bad_setting"
    assert (Table.objects.count(), Notice.objects.count(), balances(ada)) == (0, 0, [500])


def test_the_api_invites_withdraws_and_accepts(caller):
    ada, bob, cy = people(3)
    host, guest = (caller(tokens.issue(it, "test")) for it in (ada, bob))
    table = invite(host, [f" {bob.username.upper()} ", cy.username], 201)
    assert table["invited"] == [bob.username, cy.username]
    path = f"tables/{table['id']}"
    assert host("POST", f"{path}/withdraw", {"name": bob.username})["invited"] == [cy.username]
    assert guest("POST", f"{path}/join", expect=409) == "withdrawn"
    assert invite(host, [bob.username], 429) == "asked_recently"

    path = f"tables/{invite(guest, [ada.username], 201, options={'players': 2})['id']}"
    assert host("POST", f"{path}/join")["status"] == "running"


def test_guests_and_bots_are_invited_without_a_stake():
    guest, bot = person(is_guest=True), person(is_bot=True)
    joining.join(challenge(guest, bot).id, bot)
    joining.join(challenge(bot, guest).id, guest)


def test_each_player_chooses_who_may_challenge_them():
    ada, friend, stranger = people(3)
    befriend(friend, ada)
    blocking.set_challengers(ada, "friends")
    challenge(friend, ada)
    with refused("no_challenges"):
        challenge(stranger, ada)
    blocking.set_challengers(ada, "nobody")
    with refused("no_challenges"):
        challenge(friend, ada)
    challenge(ada, stranger)
    with refused("bad_setting"):
        blocking.set_challengers(ada, "some")


def test_an_account_has_at_most_20_open_invitations():
    ada, *others = people(4)
    tables = [challenge(ada, *others) for _ in range(6)]
    with refused("too_many_invitations"):
        challenge(ada, *others)
    challenge(ada, *others[:2])
    with refused("too_many_invitations"):
        challenge(ada, others[0])
    joining.join(tables[0].id, others[0])
    challenge(ada, others[0])


def test_who_cannot_afford_the_stake_keeps_the_invitation():
    ada, bob, cy = people(3)
    for _ in range(2):
        challenge(bob, cy, stake=250)
    at = challenge(ada, bob, stake=10)
    with refused("unaffordable"):
        joining.join(at.id, bob)
    assert not at.seat(bob).ready
