"""Who is told of a change, and how much is rendered for it."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.bus import publish
from lobby.daily import actions as daily
from lobby.friends import actions as friends
from lobby.pages import hall_lists
from lobby.pages.pushed_parts import PARTS
from lobby.tables.actions import hosting, joining, leaving
from lobby.taler import actions as taler
from lobby.tournaments.actions import closing, entering
from lobby.web.pushed import Reader
from tests.daily.helpers import finished, set_time
from tests.pages.tournaments.helpers import founded
from tests.tables.helpers import GIVE, KEEP, against_computer, people, person, running, waiting

pytestmark = pytest.mark.django_db


@pytest.fixture
def told(monkeypatch, django_capture_on_commit_callbacks):
    """Runs an action, and returns the topic, name and news of each hint that it causes."""

    def run(action, *args):
        hints = []
        monkeypatch.setattr(publish, "_notify", hints.extend)
        with django_capture_on_commit_callbacks(execute=True):
            action(*args)
        return {hint[:3] for hint in hints}

    return run


def test_a_move_tells_no_hall_and_only_the_two_between_whom_the_turn_passes(told):
    at = running(*people(3))
    before = at.mover
    assert told(at.move) == {("person", user.pk, "turn") for user in (before, at.mover)}
    assert told(at.disconnect, before) == set()
    assert told(against_computer(person()).move) == set()


def test_a_hall_hears_only_of_listed_tables_and_whoever_loses_a_seat_is_told(told):
    ada, bob = people(2)
    both = {("person", user.pk, "tables") for user in (ada, bob)}
    assert told(joining.join, waiting(ada, listed=False).id, bob) == both
    listed = waiting(ada, bob)
    also = {("hall", "tiny", "tables"), ("person", bob.pk, "inbox")}
    assert told(hosting.free_seat, listed.id, ada.pk, 1) == both | also
    assert ("hall", "tiny", "tables") in told(hosting.start, listed.id, ada.pk)


def test_every_transfer_tells_its_player(told):
    ada = person()
    assert told(taler.collect_bonus, ada) == {("person", ada.pk, "taler")}
    assert ("person", ada.pk, "taler") in told(leaving.leave, waiting(ada, stake=25).id, ada.pk)


def test_a_row_is_rendered_once_for_each_language_and_change(monkeypatch):
    rendered, render = [], hall_lists._render
    monkeypatch.setattr(hall_lists, "_render", lambda *it: rendered.append(it) or render(*it))
    lists, playing, growing = hall_lists.Lists("tiny"), running(*people(2)), waiting(person())
    lists.read(["en", "de"])
    assert len(rendered) == 4
    playing.move()
    joining.join(growing.id, person())
    rows = lists.read(["en", "de"])["de"]["open"].rows
    assert [(table.id, lang) for table, lang in rendered[4:]] == [
        (growing.id, "en"),
        (growing.id, "de"),
    ]
    assert "Zuschauen" in rows[growing.id]


ONE_OF_EACH = [
    part
    for part in PARTS
    if not part.needs_a_tournament and part.name not in ("tournaments-borgo", "tournaments-orbit")
]


def test_a_revision_changes_whenever_its_part_does_and_is_shared_only_by_equals(clock):
    set_time(clock, "2031-06-11 12:00+02:00")
    ada, bob, cleo = people(3)
    users = [ada, bob, cleo, person(is_guest=True), person(is_bot=True), None]
    readers = [Reader(user and user.pk, "en", None, hall="tiny") for user in users]
    steps = [
        lambda: None,
        lambda: friends.ask(ada, bob.pk),
        lambda: friends.accept(bob, ada.pk),
        lambda: tables.append(waiting(ada, stake=25)),
        lambda: joining.join(tables[0].id, bob),
        lambda: tables[0].connect(ada, bob),
        lambda: hosting.start(tables[0].id, ada.pk),
        lambda: tables[0].move(),
        lambda: finished(ada, GIVE),
        lambda: [finished(other, KEEP) for other in people(6)],
        lambda: daily.play(bob, "tiny"),
        lambda: taler.collect_bonus(cleo),
        lambda: waiting(cleo, invite=[bob.username], days=1),
        lambda: cups.append(founded(ada, [bob])),
        lambda: entering.join(cups[0].id, cleo),
        lambda: entering.leave(cups[0].id, bob),
        lambda: closing.call_off(cups[0].id, ada),
        lambda: clock.advance(86_400),
    ]
    tables, cups, seen = [], [], {part.name: {} for part in ONE_OF_EACH}
    for number, step in enumerate(steps):
        step()
        for part in ONE_OF_EACH:
            for reader, user, revision in zip(readers, users, part.revisions(readers), strict=True):
                html = part.render(reader, user)
                assert seen[part.name].setdefault(revision, html) == html, (part.name, number)
    for part in ONE_OF_EACH:
        assert len(set(seen[part.name].values())) > 1, part.name
        assert queries_for(part, readers[:1]) == queries_for(part, readers), part.name


def queries_for(part, readers):
    with CaptureQueriesContext(connection) as queries:
        part.revisions(readers)
    return len(queries)
