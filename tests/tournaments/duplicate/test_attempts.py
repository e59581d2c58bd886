"""Everyone plays the same deals, once each, before the deadline."""

from fractions import Fraction

import pytest

from lobby.accounts import actions as accounts
from lobby.accounts import erasure, export, tokens
from lobby.inbox import notices, wording
from lobby.jobs.models import Outage
from lobby.tables import kinds
from lobby.tables.actions import aborting, leaving
from lobby.tables.models import Table
from lobby.tables.reading import history
from lobby.tournaments import due
from lobby.tournaments.actions import closing, entering, rounds
from lobby.tournaments.duplicate import sealing
from lobby.tournaments.duplicate.models import Attempt
from lobby.tournaments.models import Tournament
from tests.tables.helpers import (
    GIVE,
    KEEP,
    audit,
    balances,
    hearing,
    people,
    person,
    refused,
    run_what_is_due,
)
from tests.tables.racing import race
from tests.tournaments.duplicate.helpers import DAY, begin, duplicate, finish, standings


def score(at):
    return at.table.result["scores"][0]


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_the_same_play_meets_the_same_draws_and_the_same_answers(game):
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben, game=game, level="easy")
    records = []
    for user in (ada, ben):
        at = begin(cup, user)
        assert at.table.index_of(user.pk) == at.table.to_move == 0
        at.play_until(lambda table: table.rows.filter(cause="computer").count() >= 4)
        record = history.record(at.table)
        records.append({**record, "players": record["players"][1:]})
    assert records[0] == records[1]


def test_deals_differ_come_in_order_and_are_played_once():
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben, deals=2)
    first = begin(cup, ada)
    assert begin(cup, ada).id == first.id
    leaving.leave(first.id, ada.pk)
    with hearing("points_earned") as points:
        second = finish(cup, ada)
    assert (second.table.secret != first.table.secret, points) == (True, [])
    with refused("all_played"):
        begin(cup, ada)
    assert begin(cup, ben).table.secret == first.table.secret


def test_asking_twice_at_once_opens_one_table():
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben, deals=2)
    race(lambda: begin(cup, ada), lambda: begin(cup, ada))
    assert Table.objects.count() == 1


def test_withdrawing_and_coming_back_gives_no_second_attempt():
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben)
    finish(cup, ben)
    entering.leave(cup, ben)
    with refused("not_entered"):
        begin(cup, ben)
    with refused("withdrawn"):
        entering.join(cup, ben)


def test_guests_and_bots_see_no_deal():
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben)
    with refused("needs_account"):
        entering.join(cup, person(is_guest=True))
    accounts.mark_as_bot(ben, True)
    with refused("no_bots"):
        begin(cup, ben)


def test_an_attempt_counts_against_no_table_limit(settings):
    settings.MAX_TABLES = 0
    ada, ben = people(2)
    assert begin(duplicate(ada, ada, ben), ada).table.status == "running"


def test_at_the_deadline_what_is_unplayed_or_unfinished_scores_nothing(clock):
    ada, ben, cleo, dan = entrants = people(4)
    cup = duplicate(ada, ada, ben, cleo, deals=2, fee=10)
    best = score(finish(cup, ada, KEEP)) + score(finish(cup, ada, KEEP))
    entering.join(cup, dan)
    one = score(finish(cup, dan, KEEP))
    unfinished = begin(cup, ben)
    unfinished.move()

    clock.advance(3 * DAY)
    with refused("over"):
        begin(cup, cleo)
    due.run()

    half = Fraction(1, 2)
    assert standings(cup) == {
        ada.username: (1, 2 + half + 3, best),
        dan.username: (2, 2 + half + 1, one),
        ben.username: (3, half + 1, 0),
        cleo.username: (3, half + 1, 0),
    }
    assert balances(*entrants) == [530, 490, 490, 490]
    assert unfinished.table.kind == kinds.PRACTICE
    unfinished.play_out()
    assert standings(cup)[ben.username] == (3, half + 1, 0)
    audit()


def test_a_last_move_after_the_deadline_is_too_late_even_before_the_job_has_run(clock):
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben)
    at = begin(cup, ada)
    clock.advance(3 * DAY)
    at.play_out()
    assert (Attempt.objects.get().score, at.table.kind) == (0, kinds.PRACTICE)


def test_the_organiser_is_told_once_all_have_played_and_only_then_closes_it():
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben)
    first = finish(cup, ada, GIVE)
    second = begin(cup, ben)
    with refused("deals_run"):
        rounds.advance(cup, ada)
    assert first.table.is_sealed

    second.play_out()
    told = notices.of(ada.pk).get(cause="duplicate_played")
    assert wording.of(told).text.startswith("All 2 entrants so far have played.")
    rounds.advance(cup, ada)

    assert not first.table.is_sealed
    assert history.record(second.table)["deal"]["secret"] == first.table.secret
    assert notices.of(ada.pk).get(pk=told.pk).read_at
    audit()


def test_the_job_unseals_what_a_killed_process_has_left_and_nothing_else(monkeypatch):
    ada, ben = people(2)
    off, running = duplicate(ada, ada, ben), duplicate(ada, ada, ben)
    left, kept = finish(off, ada), finish(running, ada)
    with monkeypatch.context() as patch:
        patch.setattr(sealing, "unseal", lambda tournament_id: None)
        closing.call_off(off, ada)
    assert left.table.is_sealed
    sealing.unseal_overdue()
    assert (left.table.is_sealed, kept.table.is_sealed) == (False, True)


def test_a_last_move_against_calling_off_has_one_outcome():
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben)
    at = begin(cup, ben)
    race(lambda: leaving.leave(at.id, ben.pk), lambda: closing.call_off(cup, ada))
    assert Attempt.objects.get().outcome in ("given_up", "too_late")
    assert (at.table.is_over, at.table.is_sealed) == (True, False)


def test_an_attempt_that_an_admin_aborts_is_void_and_stays_sealed():
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben)
    void = begin(cup, ada)
    aborting.abort(void.id)
    again = finish(cup, ada)
    assert (again.table.secret, void.table.is_sealed) == (void.table.secret, True)
    assert standings(cup)[ada.username][2] == score(again)


def test_attempts_are_downloaded_and_lose_their_name_with_the_account():
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben, deals=2)
    done, unfinished = finish(cup, ben), begin(cup, ben)
    assert export.data_of(ben)["duplicate_attempts"][0] == {
        "tournament": cup,
        "number": 1,
        "table": done.id,
        "outcome": "finished",
        "score": score(done),
    }
    erasure.erase(ben)
    run_what_is_due()
    assert (done.table.seats[0].name, unfinished.table.is_over) == ("Anonym", True)
    assert {attempt.entrant.name for attempt in Attempt.objects.all()} == {"Anonym"}
    assert Tournament.objects.get().status == "running"


def test_a_program_plays_each_deal_by_the_api_and_the_organiser_closes_it(client):
    ada, ben = people(2)
    keys = {user: {"Authorization": f"Bearer {tokens.issue(user, 'test')}"} for user in (ada, ben)}

    def post(user, path, **body):
        return client.post(f"/api/v1/{path}", body, "application/json", headers=keys[user])

    made = post(ada, "tournaments", name="Cup", game="tiny", format="duplicate", rounds=2, days=1)
    cup = f"tournaments/{made.json()['id']}"
    post(ada, f"{cup}/join")
    assert post(ada, f"{cup}/play").status_code == 409
    post(ada, f"{cup}/next")
    post(ben, f"{cup}/join")
    for user in (ada, ben, ben, ada):
        assert post(ada, f"{cup}/next").status_code == 409
        table = post(user, f"{cup}/play").json()
        assert (table["mode"], table["you"], bool(table["legal"])) == ("duplicate", 0, True)
        post(user, f"tables/{table['id']}/leave")
    closed = post(ada, f"{cup}/next").json()
    assert (closed["status"], [len(deal) for deal in closed["rounds"]]) == ("finished", [2, 2])
    assert [(line["rank"], line["wins"]) for line in closed["standings"]] == [(1, 1), (1, 1)]


@pytest.mark.parametrize(("minutes", "taler"), [(9, [510, 490]), (11, [500, 500])])
def test_nobody_loses_a_fee_by_an_outage_at_the_deadline(clock, minutes, taler):
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben, fee=10)
    assert score(finish(cup, ada, KEEP)) > 0
    deadline = Tournament.objects.get(pk=cup).deadline
    clock.advance(4 * DAY)
    Outage.objects.create(start=deadline - 60 * minutes, end=deadline + DAY / 2)
    due.run()
    assert balances(ada, ben) == taler
