"""The master's review on a site: who gets it, its job, and learning from it."""

import json
import re
from dataclasses import replace
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import transaction

from lobby import clock as site_clock
from lobby import deal
from lobby.board import waiting
from lobby.errors import Unavailable
from lobby.jobs import compiling
from lobby.jobs.thinking_process import ProcessLost
from lobby.review import learning, master_reviews, thinking_tasks
from lobby.review.actions import LOST_AFTER
from lobby.review.models import MasterReview
from lobby.review.play_on import play_on
from lobby.tables.models import Row, Table
from tests.tables.helpers import GIVE, KEEP, At, against_computer, person, running
from tests.tiny.master import TinyMaster
from tests.tiny.plug import Tiny

pytestmark = pytest.mark.django_db
NO_MASTER = "The master does not run on this site"


@pytest.fixture(autouse=True)
def master(monkeypatch):
    monkeypatch.setattr(Tiny, "master", TinyMaster())
    # Every deal is 1, 1, 2, 2, ..., so the first card that is given away matters.
    monkeypatch.setattr(deal, "pick", lambda seed, n, pile: min(pile))


@pytest.fixture
def site(client, user, jobs, monkeypatch):
    client.force_login(user)

    class Site:
        def start(self, at):
            jobs.clear()
            with monkeypatch.context() as patch:
                patch.setattr(transaction, "on_commit", lambda callback: callback())
                return client.post(f"/tables/{at.id}/chances/").json()

        def read(self, at, since=0):
            return client.get(f"/tables/{at.id}/chances/?since={since}").json()["review"]

        def work(self):
            _name, _function, *arguments = jobs.pop()
            for _twice in range(2):
                master_reviews.work(*arguments)

        def review(self, at):
            self.start(at)
            while jobs:
                self.work()
            return self.read(at)

        def attempt(self, at, number, move):
            form = {"number": number, "move": json.dumps(move)}
            return client.post(f"/tables/{at.id}/attempt/", form).json()

        def offers(self, at):
            urls = client.get(f"/tables/{at.id}/replay/").context["page_data"]["urls"]
            return {"chances", "attempt", "review"} & set(urls)

    return Site()


def test_it_comes_in_slices_and_adds_up_for_every_seat(site, squandered, user, jobs):
    assert site.read(squandered) is None
    assert site.start(squandered)["review"]["status"] == "working"
    for done in range(14):
        site.work()
        assert [entry["number"] for entry in site.read(squandered, done)["entries"]] == [done]
    assert jobs == []
    review, seat = site.read(squandered), squandered.table.index_of(user.pk)
    own, other = review["seats"][seat], review["seats"][1 - seat]
    assert (review["status"], review["is_played_out"]) == ("finished", True)
    assert re.match(rf"{user.username} lost (more )?to mistakes", own["sentence"])
    assert own["split"]["own"] == -other["split"]["others"] < 0
    assert (own["split"]["end"], other["split"]["end"], other["findings"]) == (0, 100, [])
    assert abs(own["split"]["rest"]) <= 1
    losses = [review["entries"][number]["verdict"]["loss"] for number in own["findings"]]
    assert len(losses) > 1
    assert losses == sorted(losses, reverse=True)
    luck = [entry["luck"][seat] for entry in review["entries"]]
    assert (luck[own["luckiest"]], luck[own["unluckiest"]]) == (max(luck), min(luck))


def test_it_is_worked_out_once_and_a_spectator_reads_it(site, squandered, client, jobs):
    review = site.review(squandered)
    client.force_login(person())
    assert site.offers(squandered) == {"chances", "attempt"}
    assert (site.start(squandered)["review"], jobs) == (review, [])


def test_a_game_at_one_device_has_it(site, client):
    client.post("/tiny/local/", {"names": ["Oma", "Ben"]})
    at = At(Table.objects.get())
    at.play_out()
    assert site.offers(at) == {"chances", "attempt"}
    assert len(site.review(at)["seats"]) == 2


def test_a_running_or_sealed_game_has_none(site, squandered, user):
    assert site.start(against_computer(user))["error"] == "not_over"
    site.review(squandered)
    Table.objects.update(sealed_until=site_clock.now() + timedelta(hours=1))
    assert site.offers(squandered) == set()
    assert site.start(squandered)["error"] == site.attempt(squandered, 1, KEEP)["error"] == "sealed"


def test_without_a_master_the_old_review_remains_and_a_finished_one_opens(
    site, squandered, user, client, monkeypatch
):
    review, other = site.review(squandered), against_computer(user)
    other.play_out()
    assert NO_MASTER not in client.get(f"/tables/{other.id}/replay/").text
    monkeypatch.setattr(Tiny, "master", None)
    assert NO_MASTER in client.get(f"/tables/{other.id}/replay/").text
    assert (site.offers(other), site.start(other)["error"]) == ({"review"}, "no_master")
    assert (site.offers(squandered), site.read(squandered)) == ({"review", "chances"}, review)


def test_a_stored_review_of_the_strong_computer_opens_beside_the_masters(
    site, squandered, user, client
):
    marked = [{"number": 3, "loss": 6, "better": {"move": KEEP, "reason": "Keep.", "detail": {}}}]
    seat = squandered.table.index_of(user.pk)
    squandered.table.reviews.create(seat=seat, total=6, done=6, costliest=marked)
    assert site.review(squandered)["status"] == "finished"
    assert "review" in site.offers(squandered)
    stored = {"done": 6, "total": 6, "finished": True, "marked": marked}
    assert client.get(f"/tables/{squandered.id}/review/").json() == {"review": stored}


def test_a_lost_job_goes_on_where_it_was(site, squandered, jobs, clock):
    site.start(squandered)
    site.work()
    jobs.clear()
    master_reviews.resume_stalled()
    assert jobs == []
    clock.advance(LOST_AFTER + 1)
    master_reviews.resume_stalled()
    site.work()
    assert len(site.read(squandered)["entries"]) == 2


def test_it_says_that_the_core_compiles_and_then_goes_on(site, squandered, clock, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(compiling, "is_ready", lambda game: False)
        site.start(squandered)
        site.work()
    clock.advance(master_reviews.COMPILER_ASKED_EVERY + 1)
    assert site.read(squandered)["status"] == "compiling"
    site.work()
    assert site.read(squandered)["status"] == "working"


def test_it_stops_after_three_failures_and_can_be_started_again(site, squandered, monkeypatch):
    site.start(squandered)
    with monkeypatch.context() as patch:
        patch.setattr(thinking_tasks, "entry", lambda *_: 1 / 0)
        for _ in range(master_reviews.MOST_FAILURES):
            assert site.read(squandered)["status"] == "working"
            with pytest.raises(ZeroDivisionError):
                master_reviews.work(squandered.id, 0)
    assert site.read(squandered)["status"] == "failed"
    assert site.review(squandered)["status"] == "finished"


def test_it_stops_when_the_compiler_has_failed(site, squandered, monkeypatch):
    def is_ready(game):
        raise Unavailable("master_failed", "")

    monkeypatch.setattr(compiling, "is_ready", is_ready)
    assert site.review(squandered)["status"] == "failed"


@pytest.mark.parametrize(
    ("limit", "code"), [("MOST_UNDER_WAY", "computer_busy"), ("STARTS_PER_HOUR", "too_fast")]
)
def test_only_so_many_are_started(site, squandered, user, monkeypatch, settings, limit, code):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(master_reviews, limit, 1)
    other = against_computer(user)
    other.play_out()
    assert "review" in site.start(squandered)
    assert site.start(other)["error"] == code
    assert "review" in site.start(squandered)
    assert MasterReview.objects.count() == 1


def test_moves_that_the_computer_made_for_you_are_not_your_mistakes(site, squandered, user):
    Row.objects.filter(cause="person").update(cause="timeout")
    own = site.review(squandered)["seats"][squandered.table.index_of(user.pk)]
    assert (own["split"]["own"], own["findings"], own["exercises"]) == (0, [], [])
    assert "the computer made instead" in own["sentence"]


def test_a_game_that_broke_off_names_no_winner(site, user):
    at = running(user, person())
    for _ in range(3):
        at.move(GIVE)
    Table.objects.update(status="aborted")
    review = site.review(at)
    assert review["is_played_out"] is False
    assert all(0 < seat["split"]["end"] < 100 for seat in review["seats"])
    assert all(seat["sentence"].startswith("For ") for seat in review["seats"])


def test_a_game_that_was_played_on_is_reviewed_from_there(site, squandered, user):
    whole, at = site.review(squandered), At(play_on(squandered.id, user, 5))
    at.play_out()
    review = site.review(at)
    assert review["first"] == 4
    assert [each["number"] for each in review["entries"] if each["verdict"]] == [*range(5, 13)]
    assert review["entries"][0]["chances"] == whole["entries"][5]["chances"]


def test_an_attempt_is_judged_and_shows_no_later_draw(site, squandered, user):
    assert site.attempt(squandered, 1, KEEP)["error"] == "not_reviewed"
    review = site.review(squandered)
    number = review["seats"][squandered.table.index_of(user.pk)]["exercises"][0]
    best, played = review["entries"][number]["verdict"]["options"]
    kept, given = (site.attempt(squandered, number, move) for move in (KEEP, GIVE))
    assert (kept["outcome"], kept["chance"]) == ("best", best["chance"])
    assert (given["outcome"], given["chance"]) == ("same", played["chance"])
    assert kept["advice"]["reason"].startswith("The card is worth")
    assert (kept["frame"]["view"]["card"], kept["frame"]["draw_due"]) == (None, True)


@pytest.mark.parametrize(
    ("chances", "outcome"),
    [((0.58, 0.3), "good"), ((0.5, 0.3), "better"), ((0.305, 0.3), "wrong")],
)
def test_a_move_that_the_review_does_not_list_is_weighed(
    site, squandered, monkeypatch, chances, outcome
):
    site.review(squandered)
    review = MasterReview.objects.get()
    verdict, (tried, played) = review.entries[1].verdict, chances
    option = verdict.options[0]
    other = replace(option, advice=replace(option.advice, move=GIVE), is_played=False)
    verdict.options = [replace(other, chance=0.6), replace(other, chance=played, is_played=True)]
    review.save()
    judged = replace(verdict, options=[replace(option, chance=tried, rank=None, is_played=True)])
    monkeypatch.setattr(thinking_tasks, "judge", lambda *_: judged)
    assert site.attempt(squandered, 1, KEEP)["outcome"] == outcome


def test_an_attempt_shares_the_boards_few_places_and_outlives_a_lost_process(
    site, squandered, user, monkeypatch
):
    site.review(squandered)
    monkeypatch.setattr(learning, "is_same_move", lambda *_: False)
    with waiting.place_for(user.pk):
        assert site.attempt(squandered, 1, KEEP)["error"] == "computer_busy"
    monkeypatch.setattr(thinking_tasks, "judge", Mock(side_effect=ProcessLost("it was killed")))
    assert site.attempt(squandered, 1, KEEP)["error"] == "computer_busy"


@pytest.mark.parametrize(
    ("number", "move", "code"),
    [
        (0, KEEP, "no_such_move"),
        (13, KEEP, "no_such_move"),
        ("-1", KEEP, "malformed"),
        ("9" * 5000, KEEP, "malformed"),
        (1, [], "malformed_move"),
        (1, {"do": "eat"}, "illegal_move"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_attempt_is_refused(site, squandered, number, move, code):
    site.review(squandered)
    assert site.attempt(squandered, number, move)["error"] == code
