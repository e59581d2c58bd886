"""What the master promises beyond the contract suite."""

import subprocess
import sys
from itertools import count
from random import Random

import pytest

from borgo.master.engine import Engine
from borgo.rules import pile
from borgo.rules.state import Options
from tests.borgo.boards import GAME, board
from tests.borgo.master.games import VARIANTS, at_random, with_tiles_left

MASTER = GAME.master
ROADS = "U U U U U V V V V V V W W"


def test_the_plug_imports_neither_numba_nor_numpy():
    code = "import sys, borgo.plug as p; p.Speedborgo().master.core; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert "borgo.master.player" in run.stdout.split()
    assert not {"numba", "numpy"} & {*run.stdout.split()}


@pytest.mark.parametrize("options", VARIANTS[::3], ids=str)
def test_the_same_seed_gives_the_same_legal_move(options):
    states = [state for state, _ in at_random(options, seed=3)]
    for state in (states[0], states[20], states[-4], states[-1]):
        move = GAME.choose(state, "master", Random(1))
        assert move in GAME.legal(state)
        assert move == GAME.choose(GAME.load(GAME.dump(state), 1), "master", Random(1))


@pytest.mark.parametrize("left", [60, 8, 4, 3])
@pytest.mark.parametrize("effort", ["glance", "quick", "full", "deep"])
def test_moves_come_best_first_and_the_best_gives_the_positions_chances(effort, left):
    state = with_tiles_left(left, seed=4)
    weighed = MASTER.weigh(state, effort, Random(0)).moves
    chances = [round(each.chances[state.seat], 6) for each in weighed]
    assert chances == sorted(chances, reverse=True)
    assert MASTER.chances(state, effort) == pytest.approx(weighed[0].chances, abs=1e-5)
    assert len(weighed) >= (len(GAME.legal(state)) if effort in ("glance", "deep") else 3)


def test_before_a_draw_the_chances_are_the_mean_of_the_glances_after_it():
    state = with_tiles_left(30, seed=5, players=3)
    state, _ = GAME.play(state, GAME.legal(state)[0])
    glances = [MASTER.chances(GAME.draw(state, k)[0], "glance") for k in pile.listed(state.pile)]
    means = [sum(column) / len(glances) for column in zip(*glances, strict=True)]
    assert MASTER.chances(state, "quick") == pytest.approx(means, abs=1e-5)


@pytest.mark.parametrize("effort", ["glance", "full"])
def test_a_turn_that_only_looks_like_a_listed_one_is_weighed_alike(effort):
    state = GAME.draw(GAME.start(Options(2, True, False)._asdict()), "B")[0]
    weighing = MASTER.weigh(state, effort, Random(0), {"x": 0, "y": 1, "rot": 3, "figure": 0})
    assert weighing.moves[0].move == {"x": 0, "y": 1, "rot": 0, "figure": 0}
    assert weighing.played.move["rot"] == 3
    assert weighing.played.chances == pytest.approx(weighing.moves[0].chances, abs=1e-5)


def test_a_move_that_was_not_searched_is_searched_when_asked_about():
    state = with_tiles_left(50, seed=6)
    worst = MASTER.weigh(state, "deep", Random(0)).moves[-1]
    weighing = MASTER.weigh(state, "full", Random(0), worst.move)
    assert worst.move not in [each.move for each in weighing.moves]
    assert weighing.played == worst


def test_it_finishes_its_own_borgo_and_says_so():
    state = board("E1:a0 F0 F0 . . . E1:b0 F0", pile=f"E N N {ROADS}").draw("E").state
    advice = GAME.advise(state, "master", Random(0))
    assert (advice.detail["why"], advice.detail["points"]) == ("finish", 12)


def test_its_work_stays_bounded_where_dozens_of_tiles_fit_nowhere(monkeypatch):
    rate, calls = Engine.rate, count()

    def counted(*arguments):
        assert next(calls) < 1000
        return rate(*arguments)

    monkeypatch.setattr(Engine, "rate", counted)
    state = board("C0").state  # only a tile with a borgo fits
    assert sum(MASTER.chances(state, "full")) == pytest.approx(1)


def test_a_pile_of_which_nothing_fits_ends_the_game():
    state = board("C0:a0", pile="A B B U U V V W X").state
    assert MASTER.chances(state, "full") == [1, 0]
