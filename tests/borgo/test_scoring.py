from borgo.rules.scoring import ranks
from tests.borgo.boards import GAME, board


def test_a_borgo_of_two_tiles_scores_four_and_its_figure_comes_home():
    after = board("E1:a0 ?").lay("E3")
    assert (after.scores, after.free) == ([4, 0], [7, 7])


def test_a_figure_may_score_and_come_home_in_the_move_that_sets_it():
    after = board("E1 ?").lay("E3", figure=0)
    assert (after.scores, after.free) == ([4, 0], [7, 7])


def test_a_region_scores_for_its_holder_whoever_finishes_it():
    assert board("E1:b0 ?").lay("E3").scores == [0, 4]


def test_a_finished_region_with_no_figure_scores_for_nobody():
    assert board("E1 ?").lay("E3").final == [0, 0]


def test_a_tower_counts_like_a_tile():
    assert board("E1:a0 F0 ?").lay("E3").scores == [8, 0]


def test_an_open_borgo_scores_one_a_tile_and_tower_at_the_end():
    after = board("E1:a0 ?").lay("F0")
    assert (after.scores, after.final) == ([0, 0], [3, 0])


def test_a_finished_borgo_with_a_duomo_scores_three_a_tile_and_tower():
    duomo = board("""
        .      .   E2   .
        E1:a0  F0  DU0  ?
        .      .   E0   .
    """)
    assert duomo.lay("E3").scores == [21, 0]


def test_a_duomo_that_joins_later_makes_an_open_borgo_worth_nothing():
    assert board("E1:a0 F0 ?").lay("DU0").final == [0, 0]


def test_a_tile_with_two_parts_of_one_borgo_counts_once():
    ring = board("""
        N2:a0  N3
        N1     ?
    """)
    assert ring.lay("I0").scores == [8, 0]


def test_an_open_borgo_also_counts_such_a_tile_once():
    ring = board("""
        R2:a0  N3
        N1     ?
    """)
    after = ring.lay("I0")
    assert (after.scores, after.final) == ([0, 0], [4, 0])


def test_a_road_is_finished_when_both_ends_stop():
    assert board("A3:a0 U0 ?").lay("W0").scores == [3, 0]


def test_an_open_road_scores_one_a_tile_at_the_end():
    after = board("A3:a0 U0 ?").lay("U0")
    assert (after.scores, after.final) == ([0, 0], [3, 0])


def test_a_road_that_closes_in_a_ring_is_finished():
    ring = board("""
        V3:a0  V0
        V2     ?
    """)
    assert ring.lay("V1").scores == [4, 0]


def test_a_tile_with_two_parts_of_one_road_counts_once():
    ring = board("""
        V3:a0  V0
        V2     ?
    """)
    assert ring.lay("X0").scores == [4, 0]


def test_an_osteria_doubles_a_finished_road_and_a_second_adds_nothing():
    assert board("A3:a0 OA0 U0 ?").lay("A1").scores == [8, 0]
    assert board("A3:a0 OA0 OA0 ?").lay("A1").scores == [8, 0]


def test_an_open_road_with_an_osteria_scores_nothing():
    assert board("A3:a0 U0 ?").lay("OA0").final == [0, 0]


def test_a_tie_gives_both_the_full_points():
    after = board("E1:a0 ? E3:b0").lay("G0")
    assert (after.scores, after.free) == ([6, 6], [7, 7])


def test_two_own_figures_score_a_region_once():
    assert board("E1:a0 ? E3:a0").lay("G0").scores == [6, 0]


def test_the_majority_takes_all_and_every_figure_comes_home():
    contest = board("""
        .      E2:b0  .
        E1:a0  ?      E3:b0
    """)
    after = contest.lay("R0")
    assert (after.scores, after.free) == ([0, 8], [7, 7])


def test_one_tile_can_finish_several_regions():
    assert board("E1:a0 ? A1:b0").lay("L3").scores == [4, 2]


def test_a_tile_at_its_corner_finishes_a_villa():
    garden = board("""
        B0  B0     E0
        B0  B0:b0  E1
        E2  E2     ?
    """)
    assert garden.final == [0, 8]
    after = garden.lay("E2")
    assert (after.scores, after.free) == ([0, 9], [7, 7])


def test_a_villa_laid_into_a_closed_ring_scores_at_once():
    hole = board("""
        E0  E0  E0
        B0  ?   B0
        E2  E2  B0
    """)
    assert hole.lay("B0", figure=0).scores == [9, 0]


def test_a_field_scores_three_for_each_finished_borgo_and_none_for_an_open_one():
    assert board("E1 H1:a2 E3").final == [6, 0]
    assert board("E1 H1:a2 G0").final == [3, 0]


def test_one_borgo_scores_for_each_field_that_touches_it():
    assert board("E1:a1 E3:b1").final == [3, 3]


def test_a_field_counts_a_borgo_once_however_often_it_touches_it():
    around = board("""
        E1:a1  E3
        B0     B0
    """)
    assert around.final == [3, 0]


def test_a_road_cuts_a_field_in_two():
    cut = board("""
        E2
        D0:a3
    """)
    assert cut.final == [0, 0]


def test_the_most_farmers_take_a_field_and_a_tie_shares_it():
    assert board("B0:b1 B0:a1 E1:b1 E3").final == [0, 3]
    assert board("B0:a1 E1:b1 E3").final == [3, 3]


def test_a_farmer_stays_on_a_field_that_is_closed_in():
    ring = board("""
        V3:a2  V0
        V2     ?
    """)
    assert ring.lay("V1").free == [6, 7]


def test_equal_scores_share_the_better_rank():
    assert ranks([30, 12, 30, 5]) == [1, 3, 1, 4]


def test_the_first_three_ranks_earn_a_bonus_but_not_on_the_daily_list():
    end = board("E1:a0 F0 ? . U0:b0 U0 . . B0:c0", pile="E", players=4).lay("E3")
    result = GAME.result(end.state)
    assert end.by_letter(result.scores) == end.by_letter(result.daily) == [8, 2, 1, 0]
    assert end.by_letter(result.points) == [58, 27, 11, 0]
