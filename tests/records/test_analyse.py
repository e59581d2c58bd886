"""`speedtisch analyse`, with the tiny game's exact master."""

import json
from random import Random
from statistics import fmean

import pytest

from lobby.contract import games
from lobby.contract.master import Weighed
from lobby.records import analysis
from tests.records.samples import RECORD, WHOLE
from tests.support.games import random_game
from tests.support.mutation import garbled, mutated
from tests.tiny.master import TinyMaster
from tests.tiny.plug import Tiny
from tests.tiny.rules import GIVE, KEEP, State


@pytest.fixture(autouse=True)
def master(monkeypatch):
    monkeypatch.setattr(Tiny, "master", TinyMaster())


def test_a_win_that_is_given_away_with_the_last_card_is_all_lost_there(run):
    record = {**WHOLE, "moves": [KEEP] * 5 + [GIVE]}
    status, [answer] = run("analyse", record)
    assert (status, list(answer)) == (0, ["start", "moves", "luck"])
    assert answer["start"] == pytest.approx([0.5, 0.5])
    assert answer["luck"] == pytest.approx([-0.5, 0.5])
    assert [move["loss"] for move in answer["moves"]] == [0, 0, 0, 0, 0, 1]
    assert answer["moves"][5] == {"seat": 1, "chances": [0, 1], "loss": 1, "best": KEEP}


def test_a_moves_figures_never_use_a_later_draw(run):
    def moves(draws):
        return run("analyse", {**RECORD, "draws": draws}, "--seed=3")[1][0]["moves"]

    assert moves(["3", "5", "1"]) == moves(["3", "5", "6", "2"]) == moves(["3", "5"])
    assert moves(["3", "5"])[0] == moves(["3", "1"])[0]
    assert moves(["3", "5"])[1] != moves(["3", "1"])[1]


def test_a_record_with_no_draw_has_only_its_start(run):
    _, [answer] = run("analyse", {**RECORD, "draws": [], "moves": []})
    assert answer == {"start": pytest.approx([0.5, 0.5]), "moves": [], "luck": [0, 0]}


def test_luck_averages_zero_over_a_pile_with_unequal_copies():
    game = games()["tiny"]
    state = State(pile=("2", "2", "2", "6"), scores=(3, 0))
    lucks = [analysis.luck(game, state, card)[0] for card in game.pile(state)]
    assert fmean(lucks) == pytest.approx(0)
    assert lucks[0] < 0 < lucks[3]


@pytest.mark.parametrize("first", [0, 2])
@pytest.mark.parametrize("players", [2, 3])
def test_start_luck_and_shifts_add_up_to_the_result_of_every_seat(players, first):
    game, rng = games()["tiny"], Random(players)
    for _ in range(10):
        cards = [[card] for card in rng.sample("123456", 6)]
        log = list(zip([None, *rng.choices([KEEP, KEEP, GIVE], k=6)], [*cards, []], strict=True))
        steps = list(analysis.steps(game, {"players": players, "short": True}, log, first))
        assert [step.number for step in steps if step.move] == [*range(first + 1, 7)]
        found = [analysis.figures(game, step) for step in steps]
        shifts = [each.decision.shift for each in found if each.decision]
        parts = [found[0].chances, *(each.luck for each in found), *shifts]
        assert analysis.total(parts) == pytest.approx(found[-1].chances)


def test_a_move_that_beats_the_masters_choice_loses_nothing():
    best, played = Weighed(KEEP, [0.5, 0.5], 0), Weighed(GIVE, [0.6, 0.4], 0)
    decision = analysis.Decision(0, [best], played)
    assert (decision.loss, decision.shift) == (0, [0, 0])


def test_without_a_master_it_says_so(run, monkeypatch):
    monkeypatch.setattr(Tiny, "master", None)
    status, [answer] = run("analyse", RECORD)
    assert (status, answer["error"], answer["line"]) == (1, "no_master", 1)
    assert "tiny has no master" in answer["message"]


@pytest.mark.parametrize("slug", ["tiny", "borgo", "orbit"])
def test_a_damaged_record_gets_the_error_that_replay_gives(run, monkeypatch, slug):
    """The real games go without their masters here, since the referee speaks first."""
    if slug != "tiny":
        monkeypatch.setattr(type(games()[slug]), "master", None)
    rng, lines = Random(slug), []
    whole = WHOLE if slug == "tiny" else random_game(slug, 1).record
    record = {**whole, "moves": whole["moves"][:4], "draws": whole["draws"][:5]}
    for _ in range(150):
        damaged = json.dumps(mutated(record, rng)).encode()
        lines.append(garbled(record, rng) if rng.random() < 0.3 else damaged)
    replayed, analysed = (run(command, b"\n".join(lines))[1] for command in ("replay", "analyse"))
    assert {"error" in answer for answer in replayed} == {True, False}
    for refereed, answer in zip(replayed, analysed, strict=True):
        if "error" in refereed:
            assert answer == refereed
        else:
            assert "luck" in answer or answer["error"] == "no_master"
