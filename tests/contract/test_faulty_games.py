"""The suite fails a game that accepts what it does not list."""

import pytest

from borgo.plug import Speedborgo
from borgo.rules import moves
from lobby.contract import games
from speedtisch.contract_suite import test_play as suite
from tests.support.games import random_game


def test_the_tests_own_game_is_plugged_in_beside_the_others():
    assert {"borgo", "orbit", "tiny"} <= games().keys()


@pytest.mark.parametrize("check", ["_check_place", "_check_figure"])
def test_an_illegal_move_is_found_though_it_changes_no_score(monkeypatch, check):
    played, strict = random_game("borgo"), getattr(moves, check)

    def lenient(state, move, *figure):
        try:
            strict(state, move, *figure)
        except moves.IllegalMove as refusal:
            if "but it meets" not in str(refusal) and "already stands" not in str(refusal):
                raise

    monkeypatch.setattr(moves, check, lenient)
    with pytest.raises(AssertionError, match="is accepted, but is not legal"):
        suite.test_every_other_move_is_refused((Speedborgo(), played))
