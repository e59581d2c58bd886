import pytest

from lobby.contract import BadOptions, IllegalMove, MalformedMove
from orbit.rules.cards import CARDS
from orbit.tuning.selfplay import plain_options
from tests.orbit.helpers import GAME, Table, seat, take

THREE_CORPS = {"players": 1, "scenario": "three_corps"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": 0}, "'players' must be"),
        ({"players": 6}, "'players' must be"),
        ({"players": True}, "'players' must be"),
        ({"players": 2.0}, "'players' must be"),
        ({"need_mission": 1}, "true or false"),
        ({"players": 1, "need_mission": True}, "two seats or more"),
        ({"scenario": ["normal"]}, "'scenario' must be"),
        ({"scenario": "no_coins"}, "one seat only"),
        ({"without": "nox"}, "a list of corporations"),
        ({"without": [["nox"]]}, "a list of corporations"),
        ({"without": ["nox", "aqua"]}, "must be empty"),
        (THREE_CORPS, "two different"),
        (THREE_CORPS | {"without": ["aqua", "aqua"]}, "two different"),
        (THREE_CORPS | {"without": ["aqua", "flora", "nox"]}, "two different"),
        (THREE_CORPS | {"without": ["nox", "ferro"]}, "both ferro and nox"),
        ({"farmers": True}, "no option 'farmers'"),
    ],
)
def test_impossible_options_are_refused_with_their_cause(change, cause):
    with pytest.raises(BadOptions, match=cause):
        GAME.start(plain_options(2) | change)


@pytest.mark.parametrize("options", [None, [], {"players": 2}])
def test_every_option_must_be_given(options):
    with pytest.raises(BadOptions):
        GAME.start(options)


def test_all_120_cards_start_in_the_pile_and_everyone_has_three_coins():
    state = GAME.start(plain_options(5))
    assert (len(GAME.pile(state)), state.purses) == (120, [3] * 5)


def test_no_coins_starts_with_an_empty_purse():
    assert GAME.start(plain_options(1) | {"scenario": "no_coins"}).purses == [0]


def test_three_corps_leaves_out_the_freighters_of_two_and_keeps_their_traders():
    pile = GAME.pile(GAME.start(plain_options(1) | THREE_CORPS | {"without": ["nox", "aqua"]}))
    freighters = {CARDS[card].corporation for card in pile if CARDS[card].type == "freighter"}
    assert (len(pile), freighters) == (100, {"helios", "flora", "ferro"})
    assert "trader-nox-1" in pile


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (None, "must be an object"),
        (["pass"], "must be an object"),
        ({}, "'do' must be"),
        ({"do": "fly"}, "'do' must be"),
        ({"do": ["pass"]}, "'do' must be"),
        ({"do": "pass", "card": "guard-1"}, "no field 'card'"),
        ({"do": "take"}, "needs the field 'card'"),
        ({"do": "take", "card": 0}, "'card' must be"),
        ({"do": "mission", "card": "mission-ark"}, "needs the field 'give'"),
        ({"do": "mission", "card": "mission-ark", "give": "pilot-1"}, "'give' must be"),
        ({"do": "mission", "card": "mission-ark", "give": ["pilot-1", 1]}, "'give' must be"),
    ],
)
def test_a_malformed_move_is_refused_with_its_cause(move, cause):
    table = Table(seat(), bay="guard-1").play("stop")
    with pytest.raises(MalformedMove, match=cause):
        GAME.play(table.state, move)


@pytest.mark.parametrize("card", ["pilot-1", "no-such-card", "x" * 10_000], ids=len)
def test_a_card_that_is_not_in_the_bay_is_illegal_and_quoted_briefly(card):
    with pytest.raises(IllegalMove, match="The bay holds no") as refusal:
        Table(seat(), bay="guard-1").play("stop", take(card))
    assert len(str(refusal.value)) < 100


def test_no_move_is_played_while_a_draw_is_due():
    with pytest.raises(IllegalMove, match="must be drawn first"):
        Table(seat()).play("reveal", "reveal")
