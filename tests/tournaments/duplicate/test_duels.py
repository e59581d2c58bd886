"""A remote duel, from an end board against computers."""

import pytest

from lobby.accounts import blocking
from lobby.accounts.models import Challengers
from lobby.inbox import notices, wording
from lobby.inbox.models import Notice
from lobby.tables.actions import leaving
from lobby.tournaments.actions import entering
from lobby.tournaments.duplicate import duels
from lobby.tournaments.models import Tournament
from tests.tables.helpers import against_computer, people, person, refused, running
from tests.tournaments.duplicate.helpers import DAY, befriend, begin


def ended(user, **settings):
    at = against_computer(user, **settings)
    leaving.leave(at.id, user.pk)
    return at


def test_it_is_one_fresh_deal_with_the_same_settings_and_invites_the_friends(client):
    ada, ben, cleo = people(3)
    befriend(ada, ben, cleo)
    old = ended(ada, options={"players": 3, "short": True}, level="strong", tempo="fast").table
    client.force_login(ada)
    assert f"/tables/{old.id}/duel/" in client.get(f"/tables/{old.id}/duel/offer/").text

    response = client.post(f"/tables/{old.id}/duel/", {"friends": [ben.pk], "days": 7})

    duel = Tournament.objects.get()
    assert response.url == duel.get_absolute_url()
    assert (duel.status, duel.rounds, duel.days, duel.listed) == ("running", 1, 7, False)
    new = begin(duel.id, ada).table
    assert (new.options, new.level, new.tempo) == (old.options, "strong", "fast")
    assert new.secret != old.secret
    notice = Notice.objects.get(kind="invitation")
    assert (notice.user, wording.of(notice).path) == (ben, response.url)

    assert notices.unread_count(ben.pk) == 1
    entering.join(duel.id, ben)
    assert notices.unread_count(ben.pk) == 0
    assert begin(duel.id, ben).table.secret == new.secret


def test_sending_again_adds_friends_to_the_same_duel_until_it_is_over(clock):
    ada, ben, cleo = people(3)
    befriend(ada, ben, cleo)
    at = ended(ada)
    first = duels.send(at.id, ada, [ben.pk], 1)
    assert duels.send(at.id, ada, [ben.pk, cleo.pk], 1) == first
    invited = Notice.objects.filter(kind="invitation").values_list("user", flat=True)
    assert sorted(invited) == [ben.pk, cleo.pk]
    clock.advance(DAY)
    assert duels.send(at.id, ada, [], 1) != first


@pytest.mark.parametrize("who", ["stranger", "blocker", "takes none"])
def test_it_reaches_only_friends_who_take_challenges(client, who):
    ada = person()
    ben = person(challengers=Challengers.NOBODY if who == "takes none" else Challengers.EVERYONE)
    if who != "stranger":
        befriend(ada, ben)
    if who == "blocker":
        blocking.block(ben, ada.pk)
    at = ended(ada)
    with refused("not_a_friend"):
        duels.send(at.id, ada, [ben.pk], 3)
    client.force_login(ada)
    response = client.post(f"/tables/{at.id}/duel/", {"friends": [ben.pk]})
    assert (response.status_code, "cannot be sent a duel" in response.text) == (422, True)
    assert not Tournament.objects.exists()
    assert not Notice.objects.exists()


def test_it_follows_only_your_own_ended_game_against_computers_and_needs_an_account(client):
    ada, ben = people(2)
    with_ben = running(ada, ben, players=3)
    with_ben.play_out()
    for at in (with_ben, against_computer(ada)):
        with refused("no_duel"):
            duels.send(at.id, ada, [], 3)
    with refused("not_seated"):
        duels.send(ended(ben).id, ada, [], 3)
    guest = person(is_guest=True)
    with refused("needs_account"):
        duels.send(ended(guest).id, guest, [], 3)
    client.force_login(ada)
    assert client.get(f"/tables/{with_ben.id}/duel/offer/").text == ""
