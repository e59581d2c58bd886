from datetime import timedelta

import pytest

from lobby import clock as site_clock
from lobby.accounts import actions as accounts
from lobby.accounts import erasure
from lobby.jobs import compiling, queue
from lobby.puzzles import daily, searching
from lobby.puzzles.judging import Judge
from lobby.puzzles.models import Puzzle, Search
from lobby.tables.models import Table
from lobby.tables.reading import history
from tests.daily.helpers import attempt
from tests.puzzles.helpers import TINY, answer, ship
from tests.tables.helpers import GIVE, KEEP, people, person, running
from tests.tiny.master import TinyMaster

pytestmark = pytest.mark.usefixtures("shipped", "master")


@pytest.fixture(autouse=True)
def jobs(monkeypatch, settings):
    queued = []
    settings.PUZZLE_GAMES_A_DAY = 5
    monkeypatch.setattr(queue, "enqueue", lambda name, *_: name == "puzzles" and queued.append(1))
    monkeypatch.setattr(searching, "SLICE_SECONDS", 0)
    monkeypatch.setattr(searching, "games", lambda: {"tiny": TINY})
    # The tiny game's cards are drawn by lot, and this margin finds a puzzle in any order of them.
    monkeypatch.setattr("lobby.records.puzzles.finder.MARGIN", 0)
    monkeypatch.setattr("lobby.records.puzzles.finder.MARGIN_AT_A_GLANCE", 0)
    return queued


def finished(*users, **settings):
    at = running(*(users or people(2)), **settings)
    at.play_out()
    return at.table


def search_all(jobs):
    searching.wake()
    while jobs:
        jobs.pop()
        searching.work()
    return list(Puzzle.objects.filter(edition=""))


def test_a_finished_game_gives_a_few_puzzles_that_know_no_later_draw(jobs, todays):
    table, still_on = finished(), running(*people(2))
    found = search_all(jobs)
    assert 1 <= len(found) <= 2
    assert list(Search.objects.values_list("table", "is_done")) == [(table.id, True)]
    record, position = history.record(table), found[0].position
    assert position.draws == record["draws"][: len(position.moves) + 1]
    assert position.moves == record["moves"][: len(position.moves)]
    assert Judge(found[0]).judge(KEEP).is_right
    assert daily.todays(TINY).puzzle == todays
    assert not still_on.table.is_over


def test_a_search_goes_on_where_it_was_after_its_job_is_lost(jobs, monkeypatch):
    finished()
    searching.work()
    jobs.clear()
    reached, examined = Search.objects.get().moves, []
    monkeypatch.setattr(searching, "_examine", lambda *asked: examined.append(asked))
    search_all(jobs)
    assert (reached > 0, len(examined)) == (True, 12 - reached)


def test_a_day_has_only_so_many_games(jobs, settings, clock):
    settings.PUZZLE_GAMES_A_DAY = 1
    finished(), finished()
    counts = []
    for wait in (0, 3600, 86_400):
        clock.advance(wait)
        search_all(jobs)
        counts.append(Search.objects.count())
    assert counts == [1, 1, 2]


@pytest.mark.parametrize("why", ["turned off", "no master"])
def test_nothing_is_queued_when_it_is(jobs, settings, monkeypatch, why):
    finished()
    if why == "turned off":
        settings.PUZZLE_GAMES_A_DAY = 0
    else:
        monkeypatch.setattr(type(TINY), "master", None)
    searching.wake()
    searching.work()
    assert (jobs, Search.objects.count()) == ([], 0)


def test_the_master_is_compiled_only_for_a_finished_game_which_waits_for_it(jobs, monkeypatch):
    asked = []
    with monkeypatch.context() as patch:
        patch.setattr(compiling, "is_ready", asked.append)
        assert (search_all(jobs), asked) == ([], [])
        finished()
        assert (search_all(jobs), asked) == ([], [TINY])
    assert search_all(jobs)


def test_a_deal_that_is_or_was_sealed_is_never_searched(jobs, clock):
    attempt(person()).play_out()
    Table.objects.filter(pk=finished().id).update(sealed_until=site_clock.now() + timedelta(1))
    search_all(jobs)
    clock.advance(3 * 86_400)
    search_all(jobs)
    assert (Table.objects.filter(status="finished").count(), Search.objects.count()) == (2, 0)


def test_a_game_that_breaks_the_search_is_given_up(jobs, monkeypatch):
    finished()
    monkeypatch.setattr(TinyMaster, "weigh", lambda *_: 1 / 0)
    for _ in range(searching.MOST_TRIES):
        with pytest.raises(ZeroDivisionError):
            searching.work()
    searching.work()
    assert Search.objects.get().is_done


def test_an_unlisted_table_gives_neither_names_nor_a_link(jobs, client, ada):
    users = people(2)
    table = finished(*users, listed=False)
    puzzle = search_all(jobs)[0]
    seen = client.get(puzzle.get_absolute_url()).text + answer(client, puzzle, KEEP).text
    assert "From a game on this site." in seen
    assert [word for word in (table.id, *(user.username for user in users)) if word in seen] == []


def test_a_listed_table_names_its_people_as_they_are_called_now(jobs, client, ada):
    bea, cleo = people(2)
    table = finished(bea, cleo)
    puzzle = search_all(jobs)[0]
    unsolved = client.get(puzzle.get_absolute_url()).text + answer(client, puzzle, GIVE).text
    assert table.id not in unsolved
    accounts.rename(bea, "Bea")
    card = answer(client, puzzle, KEEP).json()["card"]
    assert all(word in card for word in ("Bea", cleo.username, f"/tables/{table.id}/replay/"))
    erasure.erase(cleo)
    assert "From a game with Bea." in answer(client, puzzle, KEEP).json()["card"]


def test_a_found_puzzle_outlives_its_table_and_the_shipped_set(
    jobs, client, ada, made, monkeypatch, tmp_path
):
    finished()
    puzzle = search_all(jobs)[0]
    Table.objects.all().delete()
    ship(monkeypatch, tmp_path / "second", made[:1])
    assert "From a game on this site." in answer(client, puzzle, KEEP).json()["card"]
    assert not Puzzle.objects.get(pk=puzzle.pk).is_retired
