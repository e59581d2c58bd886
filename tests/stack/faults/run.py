"""Plays both games for stakes, injects the faults, and judges what is left."""

import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from random import Random

from tests.stack.faults import outages, verdict
from tests.stack.faults.clients import Lane
from tests.stack.faults.hangs import Hangs
from tests.support.disk import CannotMount, SmallDisk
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
    left_out: list[str] = field(default_factory=list)


def run(production, *, faults=None, seed=0, clock=10, tell=print, hanging=False):
    """With no number of `faults`, each common kind happens once. Parts die, or are `hanging`."""
    rng, report = Random(seed), Report()
    with ExitStack() as stack:
        disk = _small_disk(stack, report) if hanging else None
        site = stack.enter_context(_site(production, clock, disk=disk, relayed=hanging))
        lanes = _lanes(site, rng, hanging)
        control = Lane(site, "tiny", 2, seed, pace=None)
        seconds_to_resume = partial(_seconds_to_resume, lanes, computers_too=hanging)
        if hanging:
            kinds = Hangs(site, disk, lanes, clock, seconds_to_resume, report.problems)
            common, rare, within = kinds.catalogue(), kinds.rare(), verdict.RESUMES_AFTER_A_HANG
        else:
            common, rare = outages.catalogue(site, clock), outages.rare(site, clock)
            within = verdict.RESUMES_WITHIN
        try:
            for lane in lanes:
                lane.start()
            seconds_to_resume()
            plan = _plan(common, rare, faults, rng)
            for number, (name, fault) in enumerate(plan, start=1):
                time.sleep(rng.random())
                if number == len(plan):
                    control.start()
                    wait_until(lambda: control.tables and all(p.table for p in control.tables[0]))
                fault(rng)
                report.resumed.append((name, seconds_to_resume()))
                tell(f"{number}/{len(plan)} {name}: resumed after {report.resumed[-1][1]:.1f} s")
                for relay in site.relays.values():
                    relay.hang_up_on_target()  # or PostgreSQL runs out of connections
            _finish(lanes, control, clock)
            report.problems += _judge(site, lanes, control, clock, report, within)
        finally:
            for lane in (*lanes, control):
                lane.abandoned = True
    return report


def _site(production, clock, **options):
    return Site(
        production,
        webs=2 if production else 1,
        workers=2,
        durable=True,
        DJANGO_SETTINGS_MODULE="tests.stack.faults.settings",
        FAULTS_CLOCK=clock - GRACE,
        SPEEDTISCH_GRACE=GRACE,
        SPEEDTISCH_STARTING_TALER=verdict.STARTING_TALER,
        **options,
    )


def _small_disk(stack, report):
    try:
        return stack.enter_context(SmallDisk())
    except CannotMount as error:
        report.left_out.append(f"The disk was not filled. {error}")
        return None


def _lanes(site, rng, hanging):
    """For hangs, each web process has a table to itself, which must not notice the other."""
    own = [site.urls[:1], site.urls[-1:]] if hanging else []
    return [
        Lane(site, game, seats, rng.random(), PACE, urls)
        for (game, seats), urls in zip_longest(LANES, own)
    ]


def _plan(catalogue, rare, count, rng):
    """Each kind in turn, in a seeded order. The last fault stops everything."""
    *common, full_stop = catalogue.items()
    count, plan = count or len(common) + 1, []
    while len(plan) < count - 1:
        plan += rng.sample(common, len(common))
    for place in range(RARE_EVERY, count, RARE_EVERY):
        long = [full_stop, *rare.items()]
        plan[place - len(long) : place] = long
    return [*plan[: count - 1], full_stop]


def _seconds_to_resume(lanes, *, computers_too):
    """From now until every table has made and shown a new move."""
    back = time.monotonic()
    firsts = [lane.first_move_after for lane in lanes]
    if computers_too:
        firsts += [lane.first_computer_move_after for lane in lanes if lane.seats > 2]
    try:
        return max(wait_until(partial(first, back)) for first in firsts) - back
    except TimeoutError:
        return float("inf")


def _finish(lanes, control, clock):
    for lane in lanes:
        lane.last_game, lane.pace = True, 0
    for lane in lanes:
        lane.join(3 * PATIENCE)
    with suppress(TimeoutError):
        rows = control.tables[0][0].rows
        wait_until(lambda: rows[len(rows)]["cause"] == "timeout", seconds=clock + PATIENCE)


def _judge(site, lanes, control, clock, report, resumes_within):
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
        if seconds > resumes_within:
            yield f"{name}: play resumed only after {seconds:.1f} s"
    if (audit := site.manage("audit")).returncode:
        yield f"the audit failed: {audit.stdout}{audit.stderr}"
    report.log = site.news()
    yield from verdict.nothing_crashed(report.log)
