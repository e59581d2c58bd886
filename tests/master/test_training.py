import pytest

np = pytest.importorskip("numpy")
from lobby.contract import training  # noqa: E402


class Counting:
    """Gains a point of skill with each game, and the more skilful wins every duel."""

    game, round_games, batch_games = "counting", 10, 4

    def __init__(self, folder, gain=1, stops_at=None):
        self.path, self.work = folder / "shipped.npz", folder / "work.npz"
        self.gain, self.stops_at, self.seeds, self.duels = gain, stops_at, [], []

    def first(self):
        return {"skill": np.zeros(1)}

    def learn(self, weights, seeds):
        if len(self.seeds) == self.stops_at:
            raise KeyboardInterrupt
        self.seeds += seeds
        weights["skill"] += self.gain * len(seeds)
        return weights | {"_own": np.ones(1)}

    def duel(self, challenger, champion, seed):
        self.duels.append(seed)
        return 0.5 + np.sign(challenger["skill"][0] - champion["skill"][0]) / 2

    def run(self, rounds=1, measure=None):
        training.main(self, [f"--rounds={rounds}", f"--work={self.work}"], measure)


def test_a_winner_is_promoted_without_the_learners_own_arrays(tmp_path, capsys):
    (trainer := Counting(tmp_path)).run(rounds=2)
    shipped = training.load(trainer.path)
    assert {name: each.sum() for name, each in shipped.items()} == {"skill": 20, "games": 20}
    assert capsys.readouterr().out.count("promoted") == 2
    assert len({*trainer.seeds, *trainer.duels}) == len(trainer.seeds) + len(trainer.duels)


def test_what_is_measured_after_a_round_ships_with_that_rounds_weights(tmp_path):
    (trainer := Counting(tmp_path)).run(2, lambda weights: {"twice": 2 * weights["skill"]})
    assert training.load(trainer.path)["twice"] == 40


@pytest.mark.parametrize("gain", [0, -1])
def test_one_that_is_no_better_leaves_the_shipped_file_alone(tmp_path, gain):
    Counting(tmp_path).run()
    shipped = (tmp_path / "shipped.npz").read_bytes()
    Counting(tmp_path, gain).run()
    assert (tmp_path / "shipped.npz").read_bytes() == shipped


def test_an_interrupted_round_goes_on_where_it_stopped(tmp_path):
    first, second = Counting(tmp_path, stops_at=8), Counting(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        first.run()
    second.run()
    assert [seed - training.SELF_PLAY_SEEDS for seed in first.seeds + second.seeds] == [*range(10)]
    assert training.load(second.path)["skill"] == 10
