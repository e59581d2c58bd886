from tests.stack.faults.run import run
from tests.support.needs import need, on_both_set_ups, unavailable


@on_both_set_ups
def test_nothing_is_lost_when_each_part_hangs_in_turn(set_up):
    if set_up == "production":
        need("PostgreSQL", "Redis")
    report = run(set_up == "production", seed=1, hanging=True)
    assert report.problems == [], report.log[-6000:]
    assert report.games >= 4
    if report.left_out:
        unavailable(report.left_out[0])


@on_both_set_ups
def test_nothing_is_lost_when_each_part_is_killed_in_turn(set_up):
    if set_up == "production":
        need("PostgreSQL", "Redis")
    report = run(set_up == "production", seed=1)
    assert report.problems == [], report.log[-6000:]
    assert report.games >= 4
