import re

import msgspec
import pytest

from lobby.puzzles import choosing, daily, offers, stock
from lobby.puzzles.models import Attempt, Puzzle, Solver
from lobby.records.puzzles.format import Kind, Position, Verdict
from tests.puzzles.helpers import TINY, answer, ship
from tests.tables.helpers import GIVE, KEEP


def following(client, **query):
    url = client.get("/puzzles/tiny/next/", query).url
    return Puzzle.objects.get(pk=url.split("/")[3])


def test_the_page_is_the_same_whatever_the_solution_and_theme_are(client, puzzle):
    def page():
        return re.sub(r"\w{64}", "token", client.get(puzzle.get_absolute_url()).text)

    before = page()
    other = Verdict(Kind("other", "give", True), [GIVE], [(GIVE, 0.9), (KEEP, 0.1)], 3)
    Puzzle.objects.filter(pk=puzzle.pk).update(
        verdict_json=msgspec.json.encode(other).decode(), **msgspec.structs.asdict(other.kind)
    )
    assert page() == before
    assert "made by the program" in before


def test_the_next_puzzle_is_near_your_rating(client, ada, puzzle, monkeypatch):
    monkeypatch.setattr(choosing, "NEAREST", 1)
    Puzzle.objects.filter(pk=puzzle.pk).update(mu=50)
    solver = Solver.objects.create(user=ada, game="tiny", mu=45)
    assert following(client) == puzzle
    assert following(client, after=puzzle.pk) != puzzle
    solver.delete()
    assert following(client) != puzzle


def test_practice_stays_in_its_theme_and_repeats_only_when_all_are_tried(
    client, ada, puzzle, clock
):
    count, seen = stock.offered(TINY).filter(theme=puzzle.theme).count(), []
    for _ in range(count + 1):
        seen.append(following(client, theme=puzzle.theme))
        answer(client, seen[-1], KEEP)
        clock.advance(1)
    assert ({each.theme for each in seen}, len(set(seen))) == ({puzzle.theme}, count)
    assert seen[-1] == seen[0]
    page = client.get(f"/puzzles/tiny/next/?theme={puzzle.theme}", follow=True)
    assert f"theme={puzzle.theme}" in page.context["page_data"]["urls"]["next"]
    assert f"{count} of {count} solved" in client.get("/puzzles/tiny/").text


def test_a_later_set_loses_no_history(client, ada, shipped, todays, monkeypatch, tmp_path):
    kept = next(each for each in shipped if each.position.id(TINY) != todays.pk)
    puzzle = Puzzle.objects.get(pk=kept.position.id(TINY))
    for each in (puzzle, todays):
        answer(client, each, GIVE)
    rating = Puzzle.objects.get(pk=puzzle.pk).skill
    ship(monkeypatch, tmp_path / "second", [kept])
    assert [(each.pk, each.skill) for each in stock.offered(TINY)] == [(puzzle.pk, rating)]
    assert Attempt.objects.count() == 2
    assert daily.todays(TINY).puzzle == todays
    assert answer(client, todays, KEEP).json()["isRight"]
    ship(monkeypatch, tmp_path / "first", shipped)
    assert stock.offered(TINY).count() == len(shipped)


def test_an_id_follows_from_the_position_alone():
    """Every site's history rests on this value."""
    assert Position({"short": True, "players": 2}, ["3"], []).id(TINY) == "704baa254f02"


@pytest.mark.parametrize(
    "path", ["nothing/", "tiny/nothing/", "tiny/next/?theme=nothing", "borgo/{id}/"]
)
def test_what_does_not_exist_is_not_found(client, puzzle, path):
    assert client.get(f"/puzzles/{path.format(id=puzzle.pk)}").status_code == 404


def test_a_game_without_puzzles_offers_none(client, ada, monkeypatch, tmp_path):
    assert (offers.offer(TINY, ada), client.get("/puzzles/tiny/").status_code) == (None, 404)
    ship(monkeypatch, tmp_path / "empty", [])
    assert offers.offer(TINY, ada) is None
    for path in ("today", "next"):
        assert "no puzzles yet" in client.get(f"/puzzles/tiny/{path}/", follow=True).text


def test_an_offer_is_cheap(ada, todays, django_assert_num_queries):
    with django_assert_num_queries(3):
        assert offers.offer(TINY, ada).url == "/puzzles/tiny/today/"
