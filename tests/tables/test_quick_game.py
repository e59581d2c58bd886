import pytest

from lobby.tables.actions import hosting, joining, presence
from lobby.tables.actions.quick_game import quick_game
from lobby.tables.reading import queries
from tests.tables.helpers import At, people, refused, run_what_is_due

pytestmark = pytest.mark.django_db


def search(user):
    at = At(quick_game(user, "tiny"))
    at.connect(user)
    run_what_is_due()
    return at


def test_a_quick_game_seats_you_with_whoever_is_waiting(clock):
    gone, first, second = people(3)
    deserted = quick_game(gone, "tiny")
    clock.advance(60)
    at = search(first)
    assert at.id != deserted.id
    assert quick_game(first, "tiny").id == at.id
    assert search(second).id == at.id
    assert at.table.status == "running"


@pytest.mark.parametrize("way", ["search", "list", "api"])
def test_nobody_can_start_a_quick_game_with_someone_who_has_left_its_page(clock, way):
    gone, stranger = people(2)
    at = search(gone)
    at.disconnect(gone)
    table = quick_game(stranger, "tiny") if way == "search" else joining.join(at.id, stranger)
    presence.note_request(table, stranger.pk) if way == "api" else at.connect(stranger)
    run_what_is_due()
    assert (at.table.status, len(at.table.seats)) == ("waiting", 2)
    clock.advance(3)
    run_what_is_due()
    assert (at.table.status, at.seated) == ("waiting", [stranger])
    assert not queries.unfinished(gone)


def test_it_starts_when_the_second_connects_also_by_the_api():
    first, second = people(2)
    at = search(first)
    table = joining.join(at.id, second)
    run_what_is_due()
    with refused("not_connected"):
        hosting.start(at.id, first.pk)
    presence.note_request(table, second.pk)
    run_what_is_due()
    assert at.table.status == "running"


def test_a_search_outlasts_a_slow_page_and_a_reload_and_no_more(clock):
    (ada,) = people(1)
    at = At(quick_game(ada, "tiny"))
    for seconds in (8, 2):
        clock.advance(seconds)
        run_what_is_due()
        assert at.seated == [ada]
        at.connect(ada)
        at.disconnect(ada)
    clock.advance(3)
    run_what_is_due()
    assert at.table.status == "aborted"


def test_whoever_is_left_alone_finds_a_third_who_came_meanwhile(clock):
    first, absent, third = people(3)
    old = search(first)
    quick_game(absent, "tiny")
    new = search(third)
    assert quick_game(first, "tiny").id == old.id != new.id
    clock.advance(10)
    run_what_is_due()
    assert search(first).id == new.id
    assert (old.table.status, new.table.status) == ("aborted", "running")
