from functools import partial

import pytest

from lobby.accounts import actions as accounts
from lobby.accounts import blocking, erasure, relations
from lobby.accounts.models import Friendship
from lobby.errors import Refused
from lobby.friends import actions, requests
from lobby.inbox import notices, wording
from tests.friends.helpers import befriend
from tests.tables.helpers import people, person, refused
from tests.tables.racing import DONE, race


def test_a_request_is_one_notice_and_accepting_it_makes_friends_and_reads_it(ada, bob):
    for _ in range(2):
        actions.ask(ada, bob.pk)
    [notice] = notices.of(bob.pk)
    assert (notice.kind, notice.read_at) == ("invitation", None)
    assert wording.of(notice)[1:] == (f"{ada} has asked to be your friend.", "/friends/")
    assert not relations.are_friends(ada.pk, bob.pk)
    for _ in range(2):
        actions.accept(bob, ada.pk)
    assert relations.are_friends(ada.pk, bob.pk)
    assert notices.unread_count(bob.pk) == 0


def test_two_who_ask_each_other_are_friends_but_nobody_accepts_their_own_request(ada, bob):
    actions.ask(ada, bob.pk)
    with refused("no_request"):
        actions.accept(ada, bob.pk)
    actions.decline(ada, bob.pk)
    actions.withdraw(bob, ada.pk)
    assert requests.standing(ada.pk, bob.pk) == "sent"
    actions.ask(bob, ada.pk)
    assert relations.are_friends(ada.pk, bob.pk)


@pytest.mark.parametrize("way", ["declined", "withdrawn"])
def test_after_a_no_or_a_withdrawal_the_next_request_waits_an_hour(ada, bob, clock, way):
    actions.ask(ada, bob.pk)
    if way == "declined":
        actions.decline(bob, ada.pk)
    else:
        actions.withdraw(ada, bob.pk)
    assert notices.unread_count(bob.pk) == 0
    with refused("no_request"):
        actions.accept(bob, ada.pk)
    actions.ask(ada, person().pk)
    clock.advance(3590)
    with refused("asked_recently"):
        actions.ask(ada, bob.pk)
    clock.advance(11)
    actions.ask(ada, bob.pk)
    assert requests.standing(bob.pk, ada.pk) == "received"


def test_an_account_has_at_most_20_open_requests(ada, bob):
    asked = people(20)
    for other in asked:
        actions.ask(ada, other.pk)
    with refused("too_many_requests"):
        actions.ask(ada, bob.pk)
    actions.accept(asked[0], ada.pk)
    actions.ask(ada, bob.pk)


def test_whoever_is_blocked_gets_the_refusal_that_everyone_gets(ada, bob):
    def refusal():
        with pytest.raises(Refused) as caught:
            actions.ask(ada, bob.pk)
        return caught.value.status, caught.value.code, caught.value.message

    blocking.set_challengers(bob, "nobody")
    ordinary = refusal()
    blocking.set_challengers(bob, "everyone")
    blocking.block(bob, ada.pk)
    assert refusal() == ordinary
    assert not notices.of(bob.pk)
    with refused("blocked"):
        actions.ask(bob, ada.pk)


@pytest.mark.parametrize("way", ["blocks", "is banned", "goes"])
def test_a_request_is_settled_when_its_asker_is_out_of_reach(ada, bob, way):
    actions.ask(ada, bob.pk)
    {
        "blocks": partial(blocking.block, ada, bob.pk),
        "is banned": partial(accounts.ban, ada),
        "goes": partial(erasure.erase, ada),
    }[way]()
    assert (requests.received_by(bob.pk), notices.unread_count(bob.pk)) == ([], 0)


def test_only_two_different_accounts_become_friends(ada):
    guest = person(is_guest=True)
    for other_id in (guest.pk, person(is_active=False).pk, 0):
        with refused("no_such_player"):
            actions.ask(ada, other_id)
    with refused("yourself"):
        actions.ask(ada, ada.pk)
    with refused("needs_account"):
        actions.ask(guest, ada.pk)


def test_an_old_button_ends_no_friendship_but_either_friend_can(ada, bob):
    befriend(ada, bob)
    with refused("already_friends"):
        actions.withdraw(ada, bob.pk)
    actions.end(bob, ada.pk)
    assert not Friendship.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_of_accepting_and_withdrawing_at_once_only_one_happens(ada, bob):
    actions.ask(ada, bob.pk)
    ends = race(partial(actions.accept, bob, ada.pk), partial(actions.withdraw, ada, bob.pk))
    are_friends = relations.are_friends(ada.pk, bob.pk)
    assert ends == ([DONE, "already_friends"] if are_friends else ["no_request", DONE])
    cleo = person()
    race(partial(actions.ask, ada, cleo.pk), partial(actions.ask, cleo, ada.pk))
    assert relations.are_friends(ada.pk, cleo.pk)


def test_a_block_withdraws_a_request_like_any_withdrawal(ada, bob):
    actions.ask(ada, bob.pk)
    blocking.block(ada, bob.pk)
    blocking.unblock(ada, bob.pk)
    with refused("asked_recently"):
        actions.ask(ada, bob.pk)
