import pytest

from tests.borgo.boards import GAME
from tests.support.games import random_game

FORMAT_1 = (
    b'{"options":[2,true,false],"tiles":[[0,0,"D",0],[0,-1,"E",2],[1,0,"U",2]],'
    b'"figures":[[16,1]],"drawn":"V","discards":["C"],"running":[[4,0,0,0],[0,0,0,0]]}'
)


def test_every_state_of_a_game_comes_back_equal():
    for state in random_game("borgo", seed=2, players=3, osteria=True).states:
        assert GAME.load(GAME.dump(state), GAME.info.state_format) == state


def test_a_state_of_the_first_format_still_loads():
    view = GAME.view(GAME.load(FORMAT_1, 1))
    assert (view["turn"], view["left"], view["free"]) == (0, 67, [7, 6])
    assert (view["scores"], view["final"]) == ([4, 0], [4, 2])


def test_a_state_of_a_later_release_is_refused():
    with pytest.raises(ValueError, match="format 99"):
        GAME.load(FORMAT_1, 99)
