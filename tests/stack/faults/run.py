"""Plays both games for stakes, injects the faults, and judges what is left."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from tests.stack.faults import outages, verdict
from tests.stack.faults.clients import Lane
from tests.support.processes import PATIENCE, wait_until
from tests.support.site import Site

LANES = [("borgo", 2), ("orbit", 2), ("borgo", 3), ("orbit", 3)]  # a third seat is a computer's
PACE = 0.1
GRACE = 1
RARE_EVERY = 25  # faults


@dataclass
class Report:
    resumed: list[tuple[str, float]] = field(default_factory=list)  # each fault, and its seconds
    problems: list[str] = field(default_factory=list)
    games: int = 0
    moves: int = 0
    log: str = ""


def run(production, *, faults=None, seed=0, clock=10, tell=print):
    """With no number of `faults`, each common kind happens once."""
    site = Site(
        production,
        webs=2 if production else 1,
        workers=2,
        durable=True,
        DJANGO_SETTINGS_MODULE="tests.stack.faults.settings",
        FAULTS_CLOCK=clock - GRACE,
        SPEEDTISCH_GRACE=GRACE,
        SPEEDTISCH_STARTING_TALER=verdict.STARTING_TALER,
    )
    rng, report = Random(seed), Report()
    with site:
        lanes = [Lane(site, game, seats, rng.random(), PACE) for game, seats in LANES]
        control = Lane(site, "tiny", 2, seed, pace=None)
        try:
            for lane in lanes:
                lane.start()
            _seconds_to_resume(lanes)
            plan = _plan(site, clock, faults, rng)
            for number, (name, fault) in enumerate(plan, start=1):
                time.sleep(rng.random())
                if number == len(plan):
                    control.start()
                    wait_until(lambda: control.tables and all(p.table for p in control.tables[0]))
                fault(rng)
                report.resumed.append((name, _seconds_to_resume(lanes)))
                tell(f"{number}/{len(plan)} {name}: resumed after {report.resumed[-1][1]:.1f} s")
            _finish(lanes, control, clock)
            report.problems += _judge(site, lanes, control, clock, report)
        finally:
            for lane in (*lanes, control):
                lane.abandoned = True
    return report


def _plan(site, clock, count, rng):
    """Each kind in turn, in a seeded order. The last fault stops everything."""
    *common, full_stop = outages.catalogue(site, clock).items()
    count, plan = count or len(common) + 1, []
    while len(plan) < count - 1:
        plan += rng.sample(common, len(common))
    for place in range(RARE_EVERY, count, RARE_EVERY):
        long = [full_stop, *outages.rare(site, clock).items()]
        plan[place - len(long) : place] = long
    return [*plan[: count - 1], full_stop]


def _seconds_to_resume(lanes):
    """From now until every table has made and shown a new move."""
    back = time.monotonic()
    try:
        wait_until(lambda: all(lane.first_move_after(back) for lane in lanes))
    except TimeoutError:
        return float("inf")
    return max(lane.first_move_after(back) for lane in lanes) - back


def _finish(lanes, control, clock):
    for lane in lanes:
        lane.last_game, lane.pace = True, 0
    for lane in lanes:
        lane.join(3 * PATIENCE)
    with suppress(TimeoutError):
        rows = control.tables[0][0].rows
        wait_until(lambda: rows[len(rows)]["cause"] == "timeout", seconds=clock + PATIENCE)


def _judge(site, lanes, control, clock, report):
    tables = verdict.stored_tables(site)
    for lane in lanes:
        for people in lane.tables:
            stored = tables[people[0].table_id]
            report.games += 1
            report.moves += sum(row["move"] is not None for row in stored["rows"])
            yield from verdict.every_acknowledged_move_is_there_once(people, stored)
            yield from verdict.the_game_ended_without_a_penalty(people, stored)
        yield from (f"the API answered {surprise}" for surprise in lane.surprises)
        yield from verdict.pots_and_points_were_booked_once(lane, tables)
    yield from verdict.the_clock_ran_but_not_in_the_outage(
        tables[control.tables[0][0].table_id], clock + outages.LONGER_THAN_A_CLOCK, clock
    )
    for name, seconds in report.resumed:
        if seconds > verdict.RESUMES_WITHIN:
            yield f"{name}: play resumed only after {seconds:.1f} s"
    if (audit := site.manage("audit")).returncode:
        yield f"the audit failed: {audit.stdout}{audit.stderr}"
    report.log = site.news()
    yield from verdict.nothing_crashed(report.log)
