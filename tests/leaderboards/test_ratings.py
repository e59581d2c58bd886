import pytest
from hypothesis import given
from hypothesis import strategies as st

from leaderboards import ratings
from leaderboards.models import Rating
from leaderboards.ratings import Skill
from lobby.tables.actions import leaving
from lobby.tables.models import Table
from tests.leaderboards.helpers import board, played
from tests.tables.helpers import people, running

skills = st.builds(Skill, st.floats(5, 45), st.floats(1, 25 / 3))


def changes():
    return dict(Rating.objects.values_list("user", "change"))


@pytest.mark.django_db
def test_a_game_between_newcomers_gives_openskills_figures():
    winner, loser = people(2)
    running(winner, loser).play_out(winner)
    won = Rating.objects.get(user=winner)
    assert (won.mu, won.sigma) == pytest.approx((27.635, 8.066), abs=0.001)
    assert board("rating") == [(1, winner.username, 1138), (2, loser.username, 927)]


@pytest.mark.django_db
def test_a_leaver_ranks_last_whatever_their_seat_scores():
    leaver, *stayers = people(3)
    at = running(leaver, *stayers)
    leaving.leave(at.id, leaver.pk)
    at.play_out(winner=leaver)  # the others give every card away
    assert changes()[leaver.pk] < min(0, *(changes()[user.pk] for user in stayers))


@pytest.mark.django_db
def test_when_one_person_is_left_ratings_are_settled_at_once_and_only_then(settings):
    settings.UNDER_WAY_MOVES = 0
    leaver, stayer = people(2)
    at = running(leaver, stayer)
    leaving.leave(at.id, leaver.pk)
    settled = changes()
    assert settled[stayer.pk] > 0 > settled[leaver.pk]
    at.play_out()
    assert changes() == settled


@pytest.mark.django_db
def test_games_against_computers_or_with_a_stand_in_move_no_rating(ada):
    played(ada)
    at = running(*people(2))
    Table.objects.filter(pk=at.id).update(rated=False)
    at.play_out()
    assert changes() == {}


@given(st.lists(skills, min_size=2, max_size=5))
def test_winning_never_lowers_a_rating_and_coming_last_never_raises_one(before):
    after = ratings.after_game(before, range(1, len(before) + 1))
    assert after[0].value >= before[0].value
    assert after[-1].value <= before[-1].value
