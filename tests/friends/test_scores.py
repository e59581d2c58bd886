from lobby.friends import scores
from lobby.tables.actions import aborting, leaving
from lobby.tables.models import Table
from tests.friends.helpers import scores_on
from tests.tables.helpers import against_computer, person, running, waiting


def score(user, other):
    found = scores.between(user.pk, [other.pk]).get(other.pk, [])
    return [(it.info.slug, it.wins, it.ties, it.losses) for it in found]


def store_ranks(at, ranks):
    result = {**at.table.result, "ranks": [ranks[seat.user] for seat in at.table.seats]}
    result.pop("game_ranks", None)
    Table.objects.filter(pk=at.id).update(result=result)


def test_the_score_counts_finished_games_of_the_two_by_game(ada, bob):
    cleo = person()
    for winner in (ada, ada, bob):
        running(ada, bob).play_out(winner)
    three = running(ada, bob, cleo)
    three.play_out()
    store_ranks(three, {cleo.pk: 1, ada.pk: 2, bob.pk: 2})
    borgo = running(ada, bob, game="borgo")
    for user in (ada, bob):
        leaving.leave(borgo.id, user.pk)
    running(ada, bob)
    aborting.abort(running(ada, bob).id)
    against_computer(ada).play_out()
    assert score(ada, bob) == [("borgo", 0, 0, 1), ("tiny", 2, 1, 1)]
    assert score(bob, ada) == [("borgo", 1, 0, 0), ("tiny", 1, 1, 2)]
    assert score(cleo, ada) == [("tiny", 1, 0, 0)]
    assert score(ada, person()) == score(ada, ada) == []


def test_a_leaver_is_last_even_where_the_first_release_stored_them_as_first(ada, bob, client):
    at = running(ada, bob)
    leaving.leave(at.id, ada.pk)
    at.play_out()
    store_ranks(at, {ada.pk: 1, bob.pk: 2})
    assert score(ada, bob) == [("tiny", 0, 0, 1)]
    assert client.get(f"/players/{bob.pk}/games/").context["entries"][0].rank == 1


def test_the_score_stands_on_the_profile_the_end_board_and_in_the_waiting_room(ada, bob, client):
    ended, room = running(ada, bob), waiting(bob)
    assert client.get(f"/tables/{room.id}/score/").text == ""
    ended.play_out(ada)
    panel = f"/tables/{ended.id}/score/"
    assert panel in client.get(f"/tables/{ended.id}/").context["page_data"]["panels"]
    for path in (f"/players/{bob.pk}/", panel, f"/tables/{room.id}/score/"):
        assert scores_on(client.get(path)) == [("tiny", 1, 0, 0)]
    client.force_login(person())
    assert client.get(panel).text == ""
