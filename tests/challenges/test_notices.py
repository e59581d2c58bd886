"""The notices of challenges and rematches."""

import pytest
from django.utils import translation

from lobby.inbox import notices, wording
from lobby.tables.actions import declining, hosting, joining, leaving
from lobby.tables.actions.rematch import rematch
from tests.challenges.helpers import DAY, challenge, unread
from tests.tables.helpers import At, people, run_what_is_due, running, waiting

pytestmark = pytest.mark.django_db
ANSWERS = [
    lambda table_id, host, other: joining.join(table_id, other),
    lambda table_id, host, other: declining.decline(table_id, other.pk),
    lambda table_id, host, other: hosting.free_seat(table_id, host.pk, 1),
    lambda table_id, host, other: hosting.start(table_id, host.pk),
    lambda table_id, host, other: leaving.leave(table_id, host.pk),
]


def words(user):
    return wording.of(notices.of(user.pk).filter(kind="invitation")[0])


@pytest.mark.parametrize("answer", ANSWERS)
def test_an_invitation_is_read_by_itself_once_dealt_with(answer):
    ada, bob = people(2)
    old = running(ada, bob)
    old.play_out()
    for cause, invite in [
        ("rematch", lambda: rematch(old.id, ada)),
        ("challenge", lambda: challenge(ada, bob)),
    ]:
        table_id = invite().id
        assert (unread(ada), unread(bob)) == ([], [cause])
        assert ada.username in words(bob).title
        answer(table_id, ada, bob)
        assert unread(bob) == []
        notices.mark_read(ada.notices.all())


def test_it_names_who_asks_the_game_and_the_stake():
    ada, bob = people(2)
    at = challenge(ada, bob, stake=25)
    with translation.override("de"):
        title, text, path = words(bob)
    assert (title, path) == (f"{ada.username} hat dich herausgefordert", f"/tables/{at.id}/")
    assert text == f"{at.table.rules.info.name}, um 25 Taler"


def test_those_who_are_away_are_called_when_the_table_is_full():
    ada, bob, cy = people(3)
    at = challenge(ada, bob, cy)
    joining.join(at.id, bob)
    assert unread(ada) == []
    joining.join(at.id, cy)
    assert [unread(it) for it in (ada, bob, cy)] == [["challenge_accepted"]] * 2 + [[]]
    assert words(ada).title == f"{cy.username} has taken the last seat"
    at.connect(ada)
    assert (unread(ada), unread(bob)) == ([], ["challenge_accepted"])


@pytest.mark.parametrize("is_there", [False, True])
def test_a_host_who_is_away_hears_of_a_no(clock, is_there):
    ada, bob = people(2)
    at = challenge(ada, bob)
    at.connect(ada, connected=is_there)
    clock.advance(2 * DAY)
    declining.decline(at.id, bob.pk)
    run_what_is_due()
    assert unread(ada) == ([] if is_there else ["challenge_declined"])
    assert is_there or words(ada).title == f"{bob.username} has declined your challenge"


def test_the_host_of_a_slow_rematch_hears_of_a_no(clock):
    ada, bob = people(2)
    old = waiting(ada, bob, days=3)
    old.play_out()
    new = rematch(old.id, ada)
    clock.advance(DAY)
    declining.decline(new.id, bob.pk)
    assert (unread(ada), unread(bob)) == (["rematch_declined"], [])
    assert words(ada).title == f"{bob.username} has declined your rematch"
    At(new).connect(ada)
    assert unread(ada) == []


def test_a_host_hears_that_an_invitation_has_run_out(clock):
    ada, bob = people(2)
    challenge(ada, bob, days=1)
    clock.advance(7 * DAY + 1)
    run_what_is_due()
    assert (unread(ada), unread(bob)) == (["challenge_lapsed"], [])
    assert words(ada).title == f"{bob.username} did not answer your challenge"


def test_a_no_that_closes_the_table_is_the_last_word(clock):
    ada, bob = people(2)
    at = challenge(ada, bob)
    clock.advance(2 * DAY)
    declining.decline(at.id, bob.pk)
    run_what_is_due()
    assert at.table.is_over
    assert [it.cause for it in notices.of(ada.pk)] == ["challenge_declined"]


def test_asking_again_and_again_for_a_rematch_is_one_notice_an_hour(clock):
    ada, bob = people(2)
    old = running(ada, bob)
    old.play_out()
    for seconds, count in ((0, 1), (60, 1), (3600, 2)):
        clock.advance(seconds)
        leaving.leave(rematch(old.id, ada).id, ada.pk)
        assert notices.of(bob.pk).filter(cause="rematch").count() == count
