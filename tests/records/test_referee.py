import pytest

from tests.records.samples import ANSWER, RECORD, WHOLE
from tests.tiny.rules import KEEP


def test_a_finished_game_has_ranks_and_points(run):
    _, [answer] = run("replay", WHOLE)
    assert (answer["over"], answer["ranks"], answer["points"]) == (True, [2, 1], [9, 22])


@pytest.mark.parametrize("draws", [["3", "5"], ["3", "5", "1", "unused"]])
def test_a_record_may_stop_where_a_draw_is_due_and_unused_draws_are_ignored(run, draws):
    assert run("replay", {**RECORD, "draws": draws, "expect": 7, "deal": 7}) == (0, [ANSWER])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format must be 1"),
        ({"format": True}, "`format`"),
        ({"game": "chess"}, "not 'chess'"),
        ({"game": "x" * 9000}, "game must be one of"),
        ({"options": None}, "`options`"),
        ({"options": {"players": 2}}, "short"),
        ({"draws": "351"}, "`draws`"),
        ({"draws": ["3", 5]}, "`draws[1]`"),
        ({"draws": ["3", "3"]}, "draw 1"),
        ({"draws": ["3"]}, "before move 1"),
        ({"moves": {}}, "`moves`"),
        ({"moves": [KEEP, "keep"]}, "move 1"),
        ({"moves": [{"do": 5}]}, "move 0"),
    ],
)
def test_a_bad_record_names_its_cause(run, change, cause):
    status, [answer] = run("replay", RECORD | change)
    assert (status, answer["error"]) == (1, "bad_record")
    assert cause in answer["message"]
    assert len(answer["message"]) < 400


@pytest.mark.parametrize("field", ["format", "game", "options", "draws", "moves"])
def test_a_missing_field_is_named(run, field):
    _, [answer] = run("replay", {name: RECORD[name] for name in RECORD if name != field})
    assert f"missing required field `{field}`" in answer["message"]


@pytest.mark.parametrize(("moves", "index"), [([KEEP, {"do": "eat"}], 1), ([KEEP] * 7, 6)])
def test_an_illegal_move_is_named_by_its_index(run, moves, index):
    status, [answer] = run("replay", {**WHOLE, "moves": moves})
    assert (status, answer["error"], answer["move"]) == (1, "illegal_move", index)


def test_a_reveal_needs_its_card(run):
    options = {"players": 2, "need_mission": False, "scenario": "normal", "without": []}
    record = {**RECORD, "game": "orbit", "options": options, "moves": [{"do": "reveal"}]}
    _, [answer] = run("replay", {**record, "draws": []})
    assert answer["message"] == "move 0 needs a draw, but the record has no more"


def test_advice_is_a_move_and_its_reason(run):
    advice = {"move": KEEP, "reason": "The card is worth 1."}
    assert run("advise", RECORD, "--level=normal") == (0, [advice])


@pytest.mark.parametrize(
    ("record", "cause"), [(WHOLE, "over"), ({**RECORD, "draws": ["3", "5"]}, "a draw is due")]
)
def test_there_is_no_advice_if_no_seat_is_to_move(run, record, cause):
    status, [answer] = run("advise", record, "--level=easy")
    assert (status, answer["error"]) == (1, "bad_record")
    assert cause in answer["message"]


def test_advice_follows_the_seed_and_never_later_draws(run):
    def by_seed(record):
        return [run("advise", record, "--level=easy", f"--seed={n}")[1][0] for n in range(12)]

    advice = by_seed(RECORD)
    assert {each["move"]["do"] for each in advice} == {"keep", "give"}
    assert by_seed({**RECORD, "draws": [*RECORD["draws"], "6", "2"]}) == advice
