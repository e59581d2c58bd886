import json
from datetime import timedelta

import pytest

from lobby import clock
from lobby.tables.actions import opening
from lobby.tables.models import Table
from lobby.tables.reading import history
from tests.analysis.helpers import OPTIONS, line
from tests.tables.helpers import GIVE, At, against_computer, running
from tests.tournaments.duplicate.helpers import duplicate, finish

FIELDS = {"name": "x", "seat": 0, "level": "easy"}


def draws_of(at):
    return history.record(at.table)["draws"]


def is_refused(reader, tree):
    answer = reader.ask("rows", tree)
    return isinstance(answer, dict) and answer["error"] == "unfinished_game"


@pytest.fixture
def duel(ada, bob):
    at = running(ada.user, bob.user)
    at.play_until(lambda table: table.drawn == 5)
    return at


def test_a_running_game_between_people_is_refused_by_every_way_in(ada, duel):
    assert ada.client.get(f"/tables/{duel.id}/analysis/").status_code == 409
    for what in ("rows", "frames", "hints", "record", "save", "play-on"):
        assert ada.ask(what, line(*draws_of(duel)), **FIELDS)["error"] == "unfinished_game"
    record = {**history.record(duel.table), "deal": None}
    assert ada.read(json.dumps(record))["error"] == "unfinished_game"


def test_it_is_known_in_a_variation_and_with_other_moves(ada, duel):
    first, *rest = draws_of(duel)
    nodes = [[-1, None, []], [-1, None, [first]]]
    nodes += [[parent, GIVE, [card]] for parent, card in enumerate(rest, start=1)]
    assert is_refused(ada, {"options": OPTIONS, "nodes": nodes})


def test_a_line_that_shares_only_three_draws_is_innocent(ada, duel):
    drawn = draws_of(duel)
    other = next(card for card in "123456" if card not in drawn)
    assert not is_refused(ada, line(*drawn[:3], other))


def test_a_young_game_is_known_by_all_of_it_but_never_by_its_first_draw(ada, bob):
    at = running(ada.user, bob.user)
    assert not is_refused(ada, line(*draws_of(at)))
    at.move()
    assert not is_refused(ada, line(draws_of(at)[0]))
    assert is_refused(ada, line(*draws_of(at)))


def test_a_spectator_cannot_bring_its_record(ada, duel):
    spectator, record = type(ada)(), history.record(duel.table)
    assert spectator.read(json.dumps(record))["error"] == "unfinished_game"
    duel.play_out()
    assert "tree" in spectator.read(json.dumps(record))
    assert not is_refused(ada, line(*draws_of(duel)))


def test_a_game_at_one_device_is_one_between_people(ada):
    ada.client.post("/tiny/local/", {"names": ["Oma", "Ben"]})
    at = At(Table.objects.get())
    at.play_until(lambda table: table.drawn == 5)
    assert is_refused(ada, line(*draws_of(at)))
    at.play_out()
    assert not is_refused(ada, line(*draws_of(at)))


def test_a_game_against_the_computer_may_be_analysed_while_it_runs(ada):
    at = against_computer(ada.user)
    at.play_until(lambda table: table.drawn >= 5)
    assert "tree" in ada.read(json.dumps(history.record(at.table)))


def test_a_daily_deal_is_refused_until_it_closes_even_once_it_is_played(ada, request):
    time, closes = request.getfixturevalue("clock"), clock.now() + timedelta(hours=1)
    at = At(opening.open_daily(ada.user, "tiny", OPTIONS, bytes(32), closes, practice=False))
    at.play_out()
    assert ada.client.get(f"/tables/{at.id}/analysis/").status_code == 403
    assert is_refused(ada, line(*draws_of(at)))
    time.advance(3601)
    assert not is_refused(ada, ada.opened(f"/tables/{at.id}/analysis/")["tree"])


def test_a_duplicates_deal_is_refused_while_others_still_play_it(ada, bob):
    cup = duplicate(ada.user, ada.user, bob.user)
    at = finish(cup, ada.user)
    for reader in (ada, bob):
        assert reader.client.get(f"/tables/{at.id}/analysis/").status_code == 403
        assert reader.client.post(f"/tables/{at.id}/chances/").json()["error"] == "sealed"
        assert reader.read(json.dumps(history.record(at.table)))["error"] == "unfinished_game"
    assert is_refused(ada, line(*draws_of(at)))
