import pytest

from lobby.review import actions
from lobby.review.play_on import play_on
from lobby.tables.reading import history
from tests.tables.helpers import (
    At,
    against_computer,
    audit,
    hearing,
    person,
    refused,
)

pytestmark = pytest.mark.django_db


def test_a_review_marks_the_three_costliest_moves(
    user, squandered, jobs, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        actions.request(squandered.id, user.pk)
    progress = []
    while jobs:
        name, _function, *arguments = jobs.pop()
        assert name == "reviews"
        for _twice in range(2):
            actions.work(*arguments)
        progress.append(actions.progress(squandered.id, user.pk)["done"])
    assert progress == [1, 2, 3, 4, 5, 6]
    cards = [int(card) for card in history.record(squandered.table)["draws"]]
    own = cards[squandered.table.index_of(user.pk) :: 2]
    marked = actions.progress(squandered.id, user.pk)["marked"]
    assert [mark["loss"] for mark in marked] == sorted(own, reverse=True)[:3]
    assert [cards[mark["number"] - 1] for mark in marked] == [mark["loss"] for mark in marked]


def test_a_review_whose_job_was_lost_goes_on(user, squandered, jobs, clock):
    actions.request(squandered.id, user.pk)
    actions.resume_stalled()
    assert jobs == []
    clock.advance(actions.LOST_AFTER + 1)
    actions.resume_stalled()
    assert len(jobs) == 1


def test_only_a_player_of_a_finished_game_gets_a_review(user, squandered):
    with refused("not_seated"):
        actions.request(squandered.id, person().pk)
    with refused("not_over"):
        actions.request(against_computer(user).id, user.pk)


def test_playing_on_starts_there_with_a_new_seed_and_counts_for_nothing(user, squandered):
    old = squandered.table
    seat = old.index_of(user.pk)
    number = 5 + seat
    new = At(play_on(old.id, user, number))
    assert history.frames(new.table)[-1]["view"] == history.frames(old)[number - 1]["view"]
    assert (new.table.to_move, new.table.index_of(user.pk)) == (seat, seat)
    assert new.table.seed != old.seed
    assert [seat.name for seat in new.table.seats] == [seat.name for seat in old.seats]
    with hearing("points_earned") as booked:
        new.play_out()
    assert (new.table.status, booked) == ("finished", [])
    audit()
    with refused("no_such_move"):
        play_on(old.id, user, 13)
