"""The lobby's contract, filled in for Speedorbit."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import TYPE_CHECKING, Final

import msgspec
from django.utils.translation import gettext_lazy as _

from lobby.contract import (
    MASTER,
    Advice,
    Clock,
    Game,
    Info,
    Json,
    Level,
    Move,
    Options,
    Result,
    StandingOrder,
    Switch,
    cores,
)
from orbit import computer, rules
from orbit.ladder import LADDER
from orbit.lessons import LESSONS
from orbit.master import OrbitMaster
from orbit.picture import picture
from orbit.puzzles.plug import OrbitPuzzles
from orbit.rules import State, heap
from orbit.rules.cards import CORPORATIONS
from orbit.rules.numbers import GOAL_VP, MAX_SEATS
from orbit.rules.options import NEVER_BOTH_MISSING, SCENARIOS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_NEED_MISSION: Final = Switch(
    "need_mission",
    _("12 victory points and a mission"),
    _("Only a player who has also done a mission starts the last round."),
)
_PASS: Final = StandingOrder(
    "pass",
    _("Pass in the follow round"),
    _("You take no card in the others’ turns, and they need not wait for you."),
)
_SCENARIO_NAMES: Final = {
    "normal": _("Normal station"),
    "three_corps": _("Only 3 corporations"),
    "no_coins": _("Start without coins"),
}
_MASTER: Final = OrbitMaster() if cores.can_compile() else None
_MASTER_LEVEL: Final = (
    {MASTER: _("Has learnt by playing itself, and plays for the best chance.")} if _MASTER else {}
)
_INFO: Final = Info(
    slug="orbit",
    name="Speedorbit",
    hall=_("Docking ring"),
    tagline=_("Dock freighters, hire a crew, and stop before the bay jams."),
    defaults={"players": 2, "need_mission": False, "scenario": "normal", "without": []},
    switches=(_NEED_MISSION,),
    clocks=(
        Clock("clock", _("Thinking time"), choices=(30, 60, 90, 120), default=120),
        Clock("follow", _("Follow round"), choices=(15, 30, 60), default=30, counts_as_idle=False),
    ),
    levels={
        "easy": _("Reveals by feel and buys what it fancies."),
        "normal": _("Works out the jam risk and weighs each person against the price."),
        "strong": _("Looks two cards ahead, pursues missions and plays for the end."),
        **_MASTER_LEVEL,
    },
    daily_name=_("Daily station"),
    max_players=MAX_SEATS,
    slow_levels=tuple(_MASTER_LEVEL),
    standing_orders=(_PASS,),
)
_DECODER: Final = msgspec.json.Decoder(State)


class Orbit(Game[State]):
    """See `lobby.contract.Game`."""

    info = _INFO
    puzzles = OrbitPuzzles()
    ladder = LADDER
    lessons = LESSONS

    to_move = staticmethod(rules.to_move)
    draw = staticmethod(rules.draw)
    legal = staticmethod(rules.legal)
    play = staticmethod(rules.play)
    view = staticmethod(rules.view)
    result = staticmethod(rules.result)
    picture = staticmethod(picture)

    appraise = staticmethod(computer.appraise)
    least_move = staticmethod(computer.least_move)

    @property
    def master(self) -> OrbitMaster | None:
        return _MASTER

    def choose(self, state: State, level: Level, rng: Random) -> Move:
        if level == MASTER and _MASTER:
            return _MASTER.choose(state)
        return computer.choose(state, level, rng)

    def advise(self, state: State, level: Level, rng: Random) -> Advice:
        if level == MASTER and _MASTER:
            return _MASTER.explain(state, _MASTER.choose(state))
        return computer.advise(state, level, rng)

    def start(self, options: Options) -> State:
        return rules.start(options)

    def pile(self, state: State) -> list[str]:
        return heap.spread(state.next_pile)

    def scores(self, state: State) -> list[int]:
        return [seat.vp for seat in state.seats]

    def under_way(self, state: State) -> bool:
        return any(2 * seat.vp >= GOAL_VP for seat in state.seats)

    def result_if_claimed(self, state: State, seat: int) -> Result:
        return rules.result(state, first=seat)

    def dump(self, state: State) -> bytes:
        return msgspec.json.encode(state)

    def load(self, data: bytes, state_format: int) -> State:
        if state_format != self.info.state_format:
            raise ValueError(f"This release cannot read Speedorbit's state format {state_format}.")
        return _DECODER.decode(data)

    def clock(self, state: State) -> str:
        return "follow" if state.phase == "follow" else "clock"

    def ordered_move(self, state: State, order: str) -> Move | None:
        return {"do": "pass"} if order == _PASS.name and state.phase == "follow" else None

    def daily_options(self, rng: Random) -> Options:
        scenario = rng.choice(SCENARIOS)
        pairs = [pair for pair in combinations(CORPORATIONS, 2) if set(pair) != NEVER_BOTH_MISSING]
        without = list(rng.choice(pairs)) if scenario == "three_corps" else []
        return {"players": 1, "need_mission": False, "scenario": scenario, "without": without}

    def describe(self, options: Options) -> list["StrOrPromise"]:
        if options["players"] == 1:
            return [_SCENARIO_NAMES[options["scenario"]]]
        return [_NEED_MISSION.label] if options["need_mission"] else []

    def report(self, steps: Sequence[tuple[State, State]], last: State) -> Json:
        return {
            "seats": [before.mover for before, _after in steps],
            "choices": [len(rules.legal(before)) for before, _after in steps],
            "coins_after_move": [after.purses for _before, after in steps],
            "turns": last.turns,
            "vp": self.scores(last),
            "stats": [msgspec.structs.asdict(seat.stats) for seat in last.seats],
        }

    def draw_belongs_to_move(self) -> bool:
        return True
