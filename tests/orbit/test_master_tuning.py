import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from lobby.contract.training import load  # noqa: E402
from orbit.master.core import layout  # noqa: E402
from orbit.master.mind import WEIGHTS_FILE  # noqa: E402
from orbit.tuning.master import PAR_GAMES, OrbitTrainer, measure_par  # noqa: E402
from tests.support.processes import ROOT  # noqa: E402


def test_the_shipped_weights_fit_the_core_and_have_learnt_from_enough_games():
    weights = load(WEIGHTS_FILE)
    assert weights.keys() == {"alone", "company", "par", "games"}
    assert weights["alone"].shape == weights["company"].shape == (2, layout.ROWS, layout.WIDTH)
    assert weights["games"] >= 20_000
    assert set(weights["par"].sum(axis=1)) == {PAR_GAMES}


def test_the_manual_states_the_games_that_the_shipped_weights_have_learnt_from():
    manual = (ROOT / "docs/speedorbit-computers.md").read_text()
    assert f"learnt from {int(load(WEIGHTS_FILE)['games']):,} games" in manual


def test_a_few_games_of_self_play_teach_it_to_beat_its_first_self():
    trainer = OrbitTrainer()
    first, learnt = trainer.first(), trainer.learn(trainer.first(), range(600))
    assert np.mean([trainer.duel(learnt, first, seed) for seed in range(25)]) > 0.55
    before, after = (
        (measure_par(each["alone"], 10, 0) @ np.arange(layout.SOLO_TURNS)).sum()
        for each in (first, learnt)
    )
    assert after < before
