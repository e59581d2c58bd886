from random import Random

import pytest

from borgo.computer.search import outcomes
from borgo.rules.moves import legal_moves
from borgo.rules.turn import advance
from borgo.rules.view import STUCK
from tests.borgo.boards import GAME, board, regions
from tests.support.games import random_game, spread

# Tiles without a borgo, to make a pile longer.
ROADS = "U U U U U V V V V V V W W"


def moved(position, kind, level="strong", seed=0):
    drawn = position.draw(kind)
    return drawn.play(GAME.choose(drawn.state, level, Random(seed)))


def laid(after):
    return after.events[0]


def test_easy_lays_anywhere_often_forgets_its_figure_and_sets_no_farmers():
    moves = [laid(moved(board("E1:a0"), "E", "easy", seed)) for seed in range(100)]
    assert len({(move["x"], move["y"]) for move in moves}) == 4
    assert {move["on"] for move in moves} == {None, "borgo"}
    apart = [move for move in moves if (move["x"], move["y"]) != (1, 0)]  # a figure is allowed here
    assert 0.3 < sum(move["on"] is None for move in apart) / len(apart) < 0.7


def test_a_timeout_never_sets_a_figure_even_for_sure_points():
    state = board("E1").draw("E").state
    assert {GAME.least_move(state, Random(seed))["figure"] for seed in range(30)} == {None}


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_it_finishes_its_own_borgo_and_not_the_rivals(level):
    assert moved(board("E1:a0 F0 . . E1:b0 F0"), "E", level).scores == [8, 0]


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_with_the_last_tile_it_takes_the_best_lead_there_is(level):
    for seed in range(3):
        state = random_game("borgo", seed=seed).states[-2]
        seat = GAME.to_move(state)

        def lead(move, state=state, seat=seat):
            scores = GAME.scores(GAME.play(state, move)[0])
            return scores[seat] - scores[1 - seat]

        assert lead(GAME.choose(state, level, Random(0))) == max(map(lead, GAME.legal(state)))


def test_the_search_sees_the_same_outcomes_as_the_rules():
    for state in spread(random_game("borgo", seed=1).states[:-1], 12):
        by_rules = {move: advance(state, move)[0] for move in legal_moves(state)}
        searched = dict(outcomes(state, state.drawn))
        assert all(after == by_rules[move] for move, after in searched.items())
        assert {move[:2] for move in searched} == {move[:2] for move in by_rules}


@pytest.mark.parametrize(("closers", "rot"), [("E E E", 2), ("K K K", 3)])
def test_strong_counts_the_pile_and_turns_its_borgo_to_the_gap_that_can_be_filled(closers, rot):
    # Only K fits between the borgo and the road on the left, and only E on the right.
    fork = board(
        """
        U0  .  ?      .  B0
        .   .  G1:a0  .  .
        .   .  E0     .  .
        """,
        pile=f"N {closers} {ROADS}",
    )
    move = laid(moved(fork, "N"))
    assert (move["x"], move["y"], move["rot"]) == (*fork.target, rot)


def test_strong_blocks_a_rivals_borgo_for_good():
    # No tile that is left has both a borgo and a road.
    rival = board(
        """
        E1:b0  F0  F0  .
        B0     B0  B0  ?
        """,
        pile=f"U E E E N N {ROADS}",
    )
    view = moved(rival, "U").view
    assert [region.state for region in regions(view) if region.type == "borgo"] == [STUCK]


def test_strong_sneaks_into_a_rivals_borgo():
    rival = board("""
        E1:b0  F0  F0  G0  .
        B0     B0  B0  B0  ?
    """)
    drawn = rival.draw("N")
    move = laid(moved(rival, "N"))
    assert ((move["x"], move["y"]), move["on"]) == (rival.target, "borgo")
    assert GAME.advise(drawn.state, "strong", Random(0)).detail["why"] == "sneak"


def test_strong_keeps_its_last_figure_from_a_poor_spot_unless_the_game_is_ending():
    assert laid(moved(board("U0 U0", farmers=False), "U"))["on"] == "road"
    assert laid(moved(board("U0 U0", farmers=False, in_hand=1), "U"))["on"] is None
    assert laid(moved(board("U0 U0", farmers=False, in_hand=1, pile="U V"), "U"))["on"] == "road"


def test_strong_sets_a_farmer_on_the_side_of_the_road_where_the_borgos_are():
    lane = """
        E2     E2  E2
        D0:b1  D0  D0
    """
    assert moved(board(lane, pile=f"U {ROADS}", in_hand=3), "U").final[0] == 9


def test_strong_sets_no_farmer_where_no_borgo_will_be():
    assert laid(moved(board("U0:b0 U0", pile=f"U {ROADS}", in_hand=2), "U"))["on"] != "field"
