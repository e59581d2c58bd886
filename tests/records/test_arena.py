import json
from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from lobby.records.arena import percentile, seating, wilson


def report(*arguments):
    output = StringIO()
    call_command("arena", "--jobs=1", *arguments, "--json", stdout=output)
    return json.loads(output.getvalue())


def figures(*arguments):
    return report(*arguments)["rows"]


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_everyone_has_each_seat_and_each_neighbour_equally_often(count):
    tables = [seating(count, number) for number in range(120)]
    places = Counter(place for table in tables for place in enumerate(table))
    neighbours = Counter(
        (table[seat - 1], table[seat]) for table in tables for seat in range(count)
    )
    assert set(places.values()) == {120 // count}
    assert set(neighbours.values()) == {120 // max(1, count - 1)}


def test_the_interval_is_wilsons():
    assert wilson(90, 100) == pytest.approx((0.8256, 0.9448), abs=1e-4)
    assert wilson(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_a_percentile_is_a_value_that_occurred():
    assert percentile(range(200, 0, -1), 0.99) == 198


def test_the_better_computer_wins_and_shared_wins_add_up():
    easy, normal = figures("tiny", "easy", "normal", "--games=60", "--option=short=true")
    assert easy["win_rate"] + normal["win_rate"] == pytest.approx(1)
    assert easy["score"] + normal["score"] == pytest.approx(21)
    assert easy["interval"][1] < 0.5 < normal["interval"][0]


def test_the_seed_decides_the_games():
    first, again, other = (figures("tiny", "easy", "easy", f"--seed={n}")[0] for n in (1, 1, 2))
    assert first["score"] == again["score"] != other["score"]


@pytest.mark.parametrize("seats", [2, 3])
def test_each_pile_is_played_from_every_seat_so_equal_players_come_out_even(seats):
    rows = figures("tiny", *["normal"] * seats, f"--games={5 * seats}")
    assert [row["win_rate"] for row in rows] == pytest.approx([1 / seats] * seats)
    assert len({row["score"] for row in rows}) == 1


def test_several_cores_play_the_same_games_as_one():
    one, two = (figures("tiny", "easy", "normal", "--games=21", f"--jobs={n}") for n in (1, 2))
    assert [(row["win_rate"], row["score"]) for row in one] == [
        (row["win_rate"], row["score"]) for row in two
    ]


@pytest.mark.parametrize(
    ("levels", "verdict"), [(["normal", "easy"], "better"), (["easy", "normal"], "not better")]
)
def test_a_sequential_test_stops_a_clear_match_early(levels, verdict):
    answer = report("tiny", *levels, "--games=1000", "--until-sure")
    assert answer["verdict"] == verdict
    assert 20 <= answer["games"] < 100


def test_too_few_games_leave_it_undecided():
    assert report("tiny", "normal", "easy", "--games=6", "--until-sure")["verdict"] == "undecided"


def test_alone_there_are_points_and_times_but_no_wins(capsys):
    call_command("arena", "orbit", "easy", "--games=1")
    table, progress = capsys.readouterr()
    assert "points" in table
    assert "p99" in table
    assert "wins" not in table
    assert "1/1" in progress


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["tiny", "easy"], "from 2 to 5"),
        (["tiny", "easy", "clever"], "clever"),
        (["chess", "easy", "easy"], "chess"),
        (["tiny", "easy", "easy", "--games=0"], "above 0"),
        (["tiny", "easy", "easy", "--until-sure=nan"], "between 0 and 50"),
        (["orbit", "easy", "--until-sure"], "two levels"),
        (["tiny", "easy", "easy", "--option=shrot=true"], "'shrot' is none of short"),
    ],
)
def test_an_impossible_match_is_refused(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("arena", *arguments)
