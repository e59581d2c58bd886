from lobby.accounts import blocking
from lobby.friends import actions, whereabouts
from tests.daily.helpers import attempt
from tests.friends.helpers import befriend, come_online
from tests.tables.helpers import against_computer, people, person, running, waiting


def seen(reader):
    return [(it.id, it.state, it.table) for it in whereabouts.friends_of([reader.pk])[reader.pk]]


def test_friends_who_are_here_come_first_and_a_request_is_no_friend(ada, clock):
    gone, here, asked = people(3)
    befriend(ada, gone, here)
    actions.ask(ada, asked.pk)
    come_online(gone)
    clock.advance(300)
    come_online(here, asked)
    assert seen(ada) == [(here.pk, "online", ""), (gone.pk, "away", "")]


def test_a_friend_can_be_watched_only_at_a_table_that_is_open_to_the_reader(ada, bob):
    def at(table):
        table.connect(bob)
        [(_, state, link)] = seen(ada)
        table.disconnect(bob)
        assert link in ("", table.id)
        return state, bool(link)

    befriend(ada, bob)
    cleo = person()
    listed = running(bob, cleo, connected=False)
    assert at(listed) == ("playing", True)
    assert at(against_computer(bob)) == ("playing", True)
    assert at(waiting(bob)) == ("waiting", True)
    assert at(running(bob, cleo, listed=False, connected=False)) == ("playing", False)
    assert at(running(bob, ada, listed=False, connected=False)) == ("playing", True)
    assert at(attempt(bob)) == ("playing", False)
    assert at(running(cleo, person())) == ("online", False)
    blocking.block(cleo, ada.pk)
    assert at(listed) == ("playing", False)
    listed.play_out()
    assert at(listed) == ("online", False)
