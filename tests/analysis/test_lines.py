"""Playing trees through, and taking a line to a record or a table."""

import json
import threading

import pytest

from lobby import process
from lobby.analysis import pacing
from lobby.records import referee
from lobby.records.format import parse
from lobby.tables.models import Table
from lobby.tables.reading import history
from tests.analysis.helpers import FORKED, OPTIONS, line, random_record
from tests.tables.helpers import GIVE, KEEP, At, against_computer, audit


def test_each_variation_is_played_from_its_parent(ada):
    takers = [row["events"][0].get("seat") for row in ada.ask("rows", FORKED)]
    assert takers == [None, 0, 1]


def test_a_draw_that_is_due_lists_the_pile_and_chance_draws_from_it(ada):
    due = line("6", "6", None)
    first, last = ada.ask("frames", due, count=2)
    assert (first["scores"], first["to_move"], last["draw_due"]) == ([6, 0], 1, True)
    assert last["pile"] == [[card, 2] for card in "12345"]
    [drawn] = ada.ask("frames", due, chance=True)
    assert drawn["draws"] == [drawn["view"]["card"]]
    assert drawn["view"]["card"] in "12345"


@pytest.mark.parametrize(
    ("nodes", "code"),
    [
        ([], "malformed"),
        ([[0, None, []]], "malformed"),
        ([[-1, KEEP, []]], "malformed"),
        ([[-1, None, ["1"]], [-2, KEEP, []]], "malformed"),
        ([[-1, None, ["1", "2"]]], "malformed"),
        ([[-1, None, "1"]], "malformed"),
        ([[-1, None, ["9"]]], "bad_draw"),
        ([[-1, None, []], [0, KEEP, []]], "draw_due"),
        ([[-1, None, ["1"]], [0, {"do": "eat"}, []]], "illegal_move"),
    ],
)
def test_what_is_no_tree_is_refused_everywhere(ada, nodes, code):
    tree, fields = {"options": OPTIONS, "nodes": nodes}, {"name": "x", "seat": 0, "level": "easy"}
    for what in ("rows", "frames", "hints", "record", "save", "play-on"):
        assert ada.ask(what, tree, **fields)["error"] == code


def test_each_limit_is_named_where_it_is_hit(ada, settings, monkeypatch):
    monkeypatch.setattr("lobby.limits._window", lambda seconds: 0)
    settings.ANALYSIS_MOVES = 2
    assert len(ada.ask("rows", FORKED)) == 3
    assert "may have 2 moves" in ada.ask("rows", line(*"1234"))["message"]
    assert "at most 500 KB" in ada.read(" " * 600_000)["message"]
    settings.RATE_LIMITS, settings.ANALYSIS_STEPS_PER_TEN_SECONDS = True, 1
    ada.ask("frames", line("1"))
    assert "takes 1 steps" in ada.ask("frames", line("1"))["message"]


def test_a_replay_waits_for_another_only_until_its_deadline(ada, monkeypatch):
    monkeypatch.setattr(pacing, "WAITS_SECONDS", 0)
    monkeypatch.setattr(process.current.part(pacing.Replays), "lock", lock := threading.Lock())
    with lock:
        assert ada.ask("rows", FORKED)["error"] == "busy"
    assert len(ada.ask("rows", FORKED)) == 3


@pytest.mark.parametrize("slug", ["borgo", "orbit"])
def test_a_line_comes_back_as_the_record_that_it_was(ada, slug):
    record = random_record(slug, seed=1)
    tree = ada.read(json.dumps(record))["tree"]
    assert ada.ask("record", tree, slug) == record


def test_a_record_ends_before_a_move_that_lacks_its_card(ada):
    tree = ada.read(json.dumps(random_record("orbit", seed=1, moves=1)))["tree"]
    tree["nodes"][-1][2] = []
    record = ada.ask("record", tree, "orbit")
    assert record["moves"] == []
    assert referee.verdict(parse(record))["over"] is False


@pytest.mark.parametrize("seat", [0, 1])
def test_a_line_is_played_on_at_the_chosen_seat_and_level(ada, seat):
    url = ada.ask("play-on", line(*"615"), seat=seat, level="strong")["url"]
    at = At(Table.objects.get())
    assert url == at.table.get_absolute_url()
    assert (at.table.index_of(ada.user.pk), at.table.seats[1 - seat].computer) == (seat, "strong")
    assert not at.table.kind.gives_points
    at.play_out()
    assert history.record(at.table)["draws"][:3] == ["6", "1", "5"]
    audit()


def test_playing_on_needs_a_decision_a_seat_and_a_level(ada):
    assert ada.ask("play-on", line("6", None), seat=0, level="easy")["error"] == "no_decision"
    assert ada.ask("play-on", line("6"), seat=2, level="easy")["error"] == "no_such_seat"
    assert ada.ask("play-on", line("6"), seat=0, level="god")["error"] == "no_such_level"
    assert not Table.objects.exists()


@pytest.mark.parametrize(("asked", "level"), [({}, "easy"), ({"level": "strong"}, "strong")])
def test_a_replay_plays_on_at_its_own_level_unless_one_is_chosen(ada, asked, level):
    at = against_computer(ada.user, level="easy")
    at.play_out()
    path = f"/tables/{at.id}/play-on/"
    assert ada.client.post(path, {"number": 3, "level": "god"}).json()["error"] == "no_such_level"
    assert ada.client.post(path, {"number": 3, **asked}).status_code == 200
    new = Table.objects.exclude(pk=at.id).get()
    assert [seat.computer for seat in new.seats if seat.computer] == [level]


def test_an_empty_start_has_the_chosen_options(ada):
    opened = ada.opened("/analysis/borgo/board/?players=3&osteria=on")
    assert opened["tree"]["options"] == {"players": 3, "farmers": False, "osteria": True}
    refused = ada.client.get("/analysis/orbit/board/?players=1&need_mission=on")
    assert refused.status_code == 422
    assert "One seat cannot play with this" in refused.text


def test_a_line_is_asked_for_without_variations(ada):
    forked = {"options": OPTIONS, "nodes": [*line(*"12")["nodes"], [0, GIVE, ["3"]]]}
    assert ada.ask("record", forked)["error"] == "malformed"
