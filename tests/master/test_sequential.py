from random import Random

import pytest

from lobby.contract.sequential import SequentialTest


def verdict_on(chance, rng):
    test = SequentialTest(margin=0.1)
    while not test.verdict:
        test.add(((rng.random() < chance) + (rng.random() < chance)) / 2)
    return test.verdict


@pytest.mark.parametrize(("chance", "wrong"), [(0.5, "better"), (0.6, "not better")])
def test_it_errs_about_one_time_in_twenty(chance, wrong):
    rng = Random(1)
    assert 5 <= [verdict_on(chance, rng) for _ in range(400)].count(wrong) <= 32


def test_a_few_lucky_piles_decide_nothing():
    test = SequentialTest()
    for _ in range(9):
        test.add(1)
    assert test.verdict is None
