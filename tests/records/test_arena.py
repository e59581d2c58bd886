import json
from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from lobby.records.arena import percentile, seating, wilson


def figures(*arguments):
    output = StringIO()
    call_command("arena", *arguments, "--json", stdout=output)
    return json.loads(output.getvalue())["rows"]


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
        (["tiny", "easy", "easy", "--option=shrot=true"], "'shrot' is none of short"),
    ],
)
def test_an_impossible_match_is_refused(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("arena", *arguments)
