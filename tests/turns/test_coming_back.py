"""Standing orders, the marks of what was seen, and deadlines in lists."""

import pytest

from lobby.tables.actions import looking, ordering, pausing
from lobby.tables.reading import export
from tests.tables.helpers import audit, people, person, refused, run_what_is_due, running
from tests.turns.helpers import HOUR, play_to_follow_round, slow, wait

pytestmark = pytest.mark.django_db


def test_an_order_to_pass_answers_follow_rounds_and_nothing_else():
    at, *both = slow(game="orbit")
    for user in both:
        ordering.leave_order(at.id, user.pk, "pass")
    run_what_is_due()
    assert at.table.moves == 0
    play_to_follow_round(at)
    follower = at.table.to_move
    assert at.table.awaits_id is None
    run_what_is_due()
    row = at.table.rows.latest("seq")
    assert (row.cause, row.seat, row.move) == ("order", follower, {"do": "pass"})
    assert at.mover == both[follower]
    audit()


def test_an_order_can_be_taken_back_and_answers_the_decision_that_is_due():
    at, *both = slow(game="orbit")
    for user in both:
        ordering.leave_order(at.id, user.pk, "pass")
        ordering.leave_order(at.id, user.pk, "ask")
    play_to_follow_round(at)
    run_what_is_due()
    follower = at.mover
    assert ordering.choices(at.id, follower.pk)["order"] == "ask"
    ordering.leave_order(at.id, follower.pk, "pass")
    run_what_is_due()
    assert at.causes[-1] == "order"


def test_orders_that_are_not_on_offer_are_refused():
    at, first, _ = slow(game="orbit")
    with refused("bad_order"):
        ordering.leave_order(at.id, first.pk, "take")
    with refused("not_seated"):
        ordering.leave_order(at.id, person().pk, "pass")
    for other in (slow(game="borgo")[0], running(*people(2), game="orbit")):
        with refused("no_orders"):
            ordering.leave_order(other.id, other.mover.pk, "pass")


def test_a_look_returns_the_last_one_and_tells_nobody_else():
    at, first, second = slow()
    before = at.shown
    assert looking.look(at.id, first.pk, 999, 7) == {"seq": 0, "line": 0}
    assert at.shown == before
    at.move()
    assert looking.look(at.id, first.pk, 0, 0) == {"seq": before["seq"], "line": 7}
    assert looking.look(at.id, first.pk, 0, 0) == {"seq": before["seq"], "line": 7}
    assert looking.look(at.id, second.pk, 0, 0) == {"seq": 0, "line": 0}
    with refused("not_seated"):
        looking.look(at.id, person().pk, 0, 0)


def test_the_download_has_a_persons_own_order_and_marks():
    at, first, second = slow(game="orbit")
    ordering.leave_order(at.id, first.pk, "pass")
    looking.look(at.id, first.pk, 2, 7)
    notes = [next(export.tables_of(user.pk))["seat_notes"] for user in (first, second)]
    assert notes == [{"order": "pass", "seen_seq": 2, "seen_line": 7}, {}]


def test_the_lists_show_the_deadline(client, clock):
    at, first, second = slow()

    def hall(user):
        client.force_login(user)
        return client.get("/tiny/", headers={"Accept-Language": "en"}).text

    assert "1 day a turn" in hall(second)
    assert hall(second).count('class="chip deadline"') == 1
    assert "move due within 24 hours" in hall(person())
    wait(clock, 20 * HOUR)
    assert hall(first).count('class="chip deadline near"') == 1
    assert "move due within 4 hours" in hall(person())
    for user in (first, second):
        pausing.pause(at.id, user.pk, True)
    assert 'deadline">Paused' in hall(first)
