"""What a block keeps from whom."""

import json

import pytest

from lobby.accounts import blocking, erasure, export, relations
from lobby.accounts.models import Block, Cooldown, Friendship
from lobby.chat import actions as chat
from lobby.errors import Refused
from lobby.inbox.models import Notice
from lobby.tables.actions import declining, joining
from lobby.tables.actions.quick_game import quick_game
from lobby.tables.actions.rematch import rematch
from tests.challenges.helpers import befriend, challenge
from tests.tables.helpers import At, balances, people, person, refused, running, waiting
from tests.tournaments.helpers import Cup, begin, table_of

pytestmark = pytest.mark.django_db


def refusal_of(act):
    with pytest.raises(Refused) as caught:
        act()
    return caught.value.status, caught.value.code, caught.value.message


def test_the_blocked_get_the_refusal_of_a_player_who_takes_no_challenges(block):
    ada, eve = people(2)
    old = running(ada, eve)
    old.play_out()
    blocking.set_challengers(ada, "nobody")
    usual = refusal_of(lambda: challenge(eve, ada))
    blocking.set_challengers(ada, "everyone")
    block(ada, eve)
    at = waiting(ada, stake=50)
    assert refusal_of(lambda: challenge(eve, ada)) == usual
    assert refusal_of(lambda: joining.join(at.id, eve)) == usual
    assert refusal_of(lambda: rematch(old.id, eve)) == usual
    assert balances(eve) == [500]
    blocking.unblock(ada, eve.pk)
    joining.join(at.id, eve)


def test_the_blocker_is_told_why_and_is_kept_apart_too(block):
    ada, eve = people(2)
    block(ada, eve)
    with refused("blocked"):
        challenge(ada, eve)
    with refused("blocked"):
        joining.join(waiting(eve).id, ada)


def test_a_third_person_does_not_bring_the_two_together(block):
    ada, bob, eve = people(3)
    old = running(bob, ada, eve)
    old.play_out()
    block(ada, eve)
    with refused("no_challenges"):
        challenge(bob, ada, eve)
    for at in (challenge(bob, ada, players=3), At(rematch(old.id, bob))):
        assert at.seated == [bob, ada]
        with refused("no_challenges"):
            joining.join(at.id, eve)


def test_a_quick_game_passes_them_over(block):
    ada, bob, eve = people(3)
    block(ada, eve)
    first, second = quick_game(ada, "tiny"), quick_game(eve, "tiny")
    assert first != second
    assert quick_game(ada, "tiny") == first
    assert quick_game(bob, "tiny") == first


def test_a_block_parts_the_two_where_they_wait_but_not_where_they_play(block):
    ada, bob, eve = people(3)
    playing = running(ada, eve)
    old = running(ada, eve, players=3)
    old.play_out()
    hers = [waiting(ada, eve, stake=50), challenge(ada, eve), At(rematch(old.id, ada))]
    theirs = [waiting(eve, ada, stake=50), challenge(eve, ada)]
    third = waiting(bob, ada, eve)
    block(ada, eve)
    assert [at.seated for at in (*hers, *theirs, third)] == [[ada]] * 3 + [[eve]] * 2 + [[bob, eve]]
    assert {at.table.status for at in hers} == {"waiting"}
    assert (len(playing.table.people), balances(ada, eve)) == (2, [450, 450])
    assert not Notice.objects.filter(user=ada, sender=eve).exists()


def test_a_tournament_still_pairs_the_two(block):
    cup = Cup(2, format="round_robin")
    ada, eve = cup.players
    block(ada, eve)
    cup.next()
    [game] = cup.games
    block(eve, ada)
    assert set(table_of(game).seated) == {ada, eve}
    assert begin(game).table.status == "running"


def test_a_block_hides_their_chat_from_the_blocker_alone(block):
    ada, bob, eve = people(3)
    at = running(ada, bob, eve)
    for speaker in (ada, bob, eve):
        chat.say(at.id, speaker.pk, "Hello")
    block(ada, eve)

    def heard_by(reader):
        return [line["user"] for line in json.loads(chat.recent_message(at.id, reader.pk))["lines"]]

    assert heard_by(ada) == [ada.pk, bob.pk]
    assert heard_by(bob) == heard_by(eve) == [ada.pk, bob.pk, eve.pk]


def test_a_block_ends_a_friendship_and_may_be_asked_for_twice(block):
    ada, eve = people(2)
    befriend(eve, ada)
    for _ in range(2):
        block(ada, eve)
    assert (relations.friend_ids(ada.pk), relations.blocked_by(ada.pk)) == (set(), {eve.pk})
    for other_id, code in [(ada.pk, "yourself"), (2**40, "no_such_player")]:
        with refused(code):
            blocking.block(ada, other_id)


@pytest.mark.parametrize("is_guest", [False, True])
def test_download_and_deletion_cover_it_and_tell_nobody_who_blocks_them(block, is_guest):
    ada, (bob, cy, eve) = person(is_guest=is_guest), people(3)
    befriend(ada, bob)
    declining.decline(challenge(ada, bob).id, bob.pk)
    block(ada, eve)
    block(cy, ada)
    data = export.data_of(ada)
    assert [it["name"] for it in data["blocked"]] == [eve.username]
    assert [it["asked"] for it in data["friendships"]] == [bob.username]
    assert ([it["name"] for it in data["cooldowns"]], data["challengers"]) == (
        [bob.username],
        "everyone",
    )
    assert f'"{cy.username}"' not in json.dumps(data, default=str)
    erasure.erase(ada)
    assert [model.objects.count() for model in (Block, Cooldown, Friendship)] == [0, 0, 0]


def test_a_seat_freed_by_a_block_is_told_like_any_other(block):
    ada, eve = people(2)
    waiting(ada, eve, players=3, days=1)
    block(ada, eve)
    assert [it.cause for it in Notice.objects.filter(user=eve)] == ["seat_lost"]
