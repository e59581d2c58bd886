import pytest

from lobby.contract import CHANCE, BadDraw, BadOptions, IllegalMove, MalformedMove
from tests.borgo.boards import GAME, board

OPTIONS = {"players": 2, "farmers": True, "osteria": False}
MOVE = {"x": 1, "y": 0, "rot": 3, "figure": None}


def types(events):
    return [event["type"] for event in events]


@pytest.mark.parametrize(("osteria", "tiles", "kinds"), [(False, 72, 24), (True, 80, 28)])
def test_the_pile_holds_every_tile_but_the_first(osteria, tiles, kinds):
    state = GAME.start({**OPTIONS, "osteria": osteria})
    pile = GAME.pile(state)
    assert (len(pile) + 1, len(set(pile)), pile.count("D")) == (tiles, kinds, 3)
    assert GAME.view(state)["tiles"] == [[0, 0, "D", 0]]


@pytest.mark.parametrize(
    "change", [{"players": 1}, {"players": 6}, {"players": 2.0}, {"farmers": 1}, {"osteria": None}]
)
def test_impossible_options_are_refused_by_name(change):
    with pytest.raises(BadOptions, match=next(iter(change))):
        GAME.start({**OPTIONS, **change})


@pytest.mark.parametrize("kind", ["OA", "Z", "", None, ["E"]])
def test_only_what_the_pile_holds_can_be_drawn(kind):
    with pytest.raises(BadDraw):
        GAME.draw(GAME.start(OPTIONS), kind)


def test_the_only_copy_of_a_tile_is_drawn_once():
    with pytest.raises(BadDraw, match="no tile C"):
        board("E1 ?").lay("C0").draw("C")


def test_seats_take_turns_from_seat_zero():
    state, seats = GAME.start({**OPTIONS, "players": 3}), []
    for x in range(1, 5):
        state, _ = GAME.draw(state, "U")
        seats.append(GAME.to_move(state))
        state, _ = GAME.play(state, {"x": x, "y": 0, "rot": 0, "figure": None})
    assert seats == [0, 1, 2, 0]


def test_a_tile_that_fits_nowhere_is_discarded_and_the_same_seat_draws_again():
    closed = board("E1 E3").draw("C")
    assert types(closed.events) == ["discarded"]
    assert GAME.to_move(closed.state) == CHANCE
    assert GAME.to_move(closed.draw("U").state) == closed.first


def test_discarding_the_last_tile_ends_the_game():
    end = board("E1:a1 E3", pile="C").draw("C")
    assert types(end.events) == ["discarded", "harvest", "scored", "ended"]
    assert end.by_letter(GAME.scores(end.state)) == [3, 0]
    assert GAME.to_move(end.state) is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rot": 0}, "west edge is a field, but it meets a borgo"),
        ({"x": 0}, "already lies"),
        ({"y": 1}, "shares no edge"),
        ({"x": 10**30}, "far from every tile"),
        ({"x": 204, "y": -1}, "far from every tile"),
        ({"rot": 4}, "0, 1, 2 or 3"),
        ({"rot": -1}, "0, 1, 2 or 3"),
        ({"figure": 2}, "areas 0 to 1"),
        ({"figure": -1}, "areas 0 to 1"),
    ],
)
def test_an_illegal_move_is_told_its_cause(change, cause):
    with pytest.raises(IllegalMove, match=cause):
        board("E1").draw("E").play({**MOVE, **change})


@pytest.mark.parametrize("name", MOVE)
@pytest.mark.parametrize("value", [True, 1.0, "1", [1]])
def test_a_field_that_is_no_whole_number_makes_a_move_malformed(name, value):
    with pytest.raises(MalformedMove, match=f'"{name}"'):
        board("E1").draw("E").play({**MOVE, name: value})


@pytest.mark.parametrize("name", MOVE)
def test_a_move_needs_all_four_fields(name):
    with pytest.raises(MalformedMove, match=f'lacks "{name}"'):
        board("E1").draw("E").play({key: MOVE[key] for key in MOVE if key != name})


def test_a_move_needs_its_tile():
    with pytest.raises(IllegalMove, match="No tile"):
        board("E1").play(MOVE)


def test_a_twin_turn_is_accepted_though_it_is_not_listed():
    road = board("U0 ?")
    assert {move["rot"] for move in GAME.legal(road.draw("U").state)} == {0}
    assert road.lay("U2", figure=0).final == [2, 0]


def test_a_tile_may_close_in_an_empty_cell():
    ring = board("""
        B0  B0  B0
        B0  .   E1
        E2  ?   E2
    """)
    assert [1, 1, "FFFF", 4] in ring.lay("E2").view["cells"]


@pytest.mark.parametrize(
    ("text", "tile", "figure", "region"),
    [
        ("U0:b0 ?", "U0", 0, "road"),
        ("U0:a0 ?", "U0", 0, "road"),
        ("E1:b0 G0 F0 ?", "E3", 0, "borgo"),
        ("B0:b1 ?", "B0", 1, "field"),
    ],
)
def test_no_figure_goes_into_a_region_that_holds_one(text, tile, figure, region):
    with pytest.raises(IllegalMove, match=f"already stands in that {region}"):
        board(text).lay(tile, figure)


def test_a_field_is_taken_if_it_reaches_a_farmer_through_another_field_of_the_new_tile():
    # The villa's field runs round the end of the road, and so joins both its sides.
    with pytest.raises(IllegalMove, match="already stands in that field"):
        board("A3 ? U0:b1").lay("U0", figure=2)
    assert board("U0 ? U0:b1").lay("U0", figure=2).free == [6, 6]


def test_without_farmers_no_figure_goes_on_a_field():
    meadow = board("B0 ?", farmers=False)
    assert {move["figure"] for move in GAME.legal(meadow.draw("B").state)} == {None, 0}
    with pytest.raises(IllegalMove, match="without farmers"):
        meadow.lay("B0", figure=1)


def test_an_eighth_figure_is_refused():
    with pytest.raises(IllegalMove, match="no figure left"):
        board("U0:a0 . U0:a0 . U0:a0 . U0:a0 . U0:a0 . U0:a0 . B0:a0 ?").lay("B0", figure=0)


def test_a_figure_that_comes_home_in_this_move_cannot_be_set_in_it():
    with pytest.raises(IllegalMove, match="no figure left"):
        board("E1:a0 ?", in_hand=0).lay("H1", figure=0)


def test_a_scoring_tells_its_sum_and_who_comes_home():
    after = board("E1:a0 F0 ?", players=3).lay("E3")
    seat = after.first
    assert after.events[1] == {
        "type": "scored",
        "final": False,
        "region": "borgo",
        "count": 3,
        "towers": 1,
        "special": False,
        "rate": 2,
        "points": 8,
        "seats": [seat],
        "areas": [0, 8, 16],
        "figures": [[0, seat]],
        "big": False,
        "scores": GAME.scores(after.state),
        "ms": 1200,
    }


def test_a_big_borgo_earns_a_flourish_and_more_time():
    small, big = board("E1:a0 F0 F0 G0 ?").lay("E3"), board("E1:a0 F0 F0 G0 G0 ?").lay("E3")
    assert (small.events[1]["big"], big.events[1]["big"]) == (False, True)
    assert GAME.showing_ms(big.events) > GAME.showing_ms(small.events)


def test_the_final_scoring_walks_through_the_regions_and_ends_with_the_fields():
    end = board("E1:a1 H1:b0 G0 . B0:a0 . U0:b0 ?", pile="U").lay("U0")
    assert types(end.events) == ["laid", "harvest", *["scored"] * 4, "ended"]
    told = [(event["region"], event["points"]) for event in end.events[2:-1]]
    assert told == [("road", 2), ("borgo", 2), ("villa", 1), ("field", 3)]
    assert end.events[-2]["scores"] == end.events[-1]["scores"] == GAME.scores(end.state)
