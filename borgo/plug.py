"""Speedborgo as the lobby sees it: `lobby.contract.Game`, filled in."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from borgo.computer import advice, levels
from borgo.ladder import LADDER
from borgo.lessons import LESSONS
from borgo.master.player import BorgoMaster
from borgo.picture import picture
from borgo.puzzles.plug import BorgoPuzzles
from borgo.rules import moves, pile, scoring, storage, turn
from borgo.rules.events import showing_ms
from borgo.rules.regions import AREAS
from borgo.rules.state import MAX_PLAYERS, State, read_options, start
from borgo.rules.tiles import TYPES
from borgo.rules.view import view, without_aids
from lobby.contract import (
    CHANCE,
    MASTER,
    Advice,
    Appraisal,
    Clock,
    Event,
    Game,
    Info,
    Json,
    Level,
    Move,
    Mover,
    Options,
    Result,
    Switch,
    cores,
)

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_MASTER = BorgoMaster()
_MASTER_LEVEL = (
    {MASTER: _("Looks at your best reply to every tile, and plays for its chance to win.")}
    if cores.can_compile()
    else {}
)

INFO = Info(
    slug="borgo",
    name="Speedborgo",
    hall=_("Piazza"),
    tagline=_("Build Tuscany tile by tile, and claim its borgos, roads, villas and fields."),
    defaults={"players": 2, "farmers": True, "osteria": False},
    switches=(
        Switch(
            "farmers",
            _("Farmers"),
            _("Figures may go on fields, which score at the end. Leave it off for a first game."),
        ),
        Switch(
            "osteria",
            _("Osteria & Duomo"),
            _("Eight more tiles. Their roads and borgos score more if finished, and else nothing."),
        ),
    ),
    clocks=(Clock("clock", _("Time for a move"), choices=(30, 60, 90, 120), default=60),),
    levels={
        "easy": _("Lays its tile anywhere, often forgets its figure and sets no farmers."),
        "normal": _("Works out for each place what the regions bring."),
        "strong": _("Counts the pile, blocks your regions and sneaks into your borgos."),
        **_MASTER_LEVEL,
    },
    slow_levels=(*_MASTER_LEVEL,),
    daily_name=_("Daily landscape"),
    max_players=MAX_PLAYERS,
    state_format=storage.FORMAT,
    aids=_("the field overlay, the mark on dead cells and the final score as it stands"),
    first_options={"farmers": False},
)


class Speedborgo(Game[State]):
    puzzles = BorgoPuzzles()

    ladder = LADDER
    lessons = LESSONS

    @property
    def info(self) -> Info:
        return INFO

    @property
    def master(self) -> BorgoMaster | None:
        return _MASTER if cores.can_compile() else None

    def start(self, options: Options) -> State:
        return start(read_options(options))

    def to_move(self, state: State) -> Mover:
        if state.drawn is not None:
            return state.seat
        return CHANCE if state.pile else None

    def pile(self, state: State) -> list[str]:
        return pile.listed(state.pile)

    def draw(self, state: State, item: str) -> tuple[State, list[Event]]:
        return turn.draw(state, item)

    def legal(self, state: State) -> list[Move]:
        return [move.as_json() for move in moves.legal_moves(state)]

    def play(self, state: State, move: object) -> tuple[State, list[Event]]:
        return turn.play(state, moves.read_move(state, move))

    def view(self, state: State) -> Json:
        return view(state)

    def view_without_aids(self, state: State) -> Json:
        return without_aids(view(state))

    def scores(self, state: State) -> list[int]:
        return state.scores()

    def result(self, state: State) -> Result:
        return _result(state)

    def under_way(self, state: State) -> bool:
        played = len(state.land.tiles) + len(state.discards)
        return played >= state.pile.bit_count() + (state.drawn is not None)

    def result_if_claimed(self, state: State, seat: int) -> Result:
        return _result(state, first=seat)

    def dump(self, state: State) -> bytes:
        return storage.dump(state)

    def load(self, data: bytes, state_format: int) -> State:
        return storage.load(data, state_format)

    def fingerprint(self, state: State) -> Hashable:
        """Two turns of a tile may look alike, and then number their areas differently."""
        tiles = list(state.land.tiles.items())
        figures = set()
        for area, seat in state.land.figures():
            cell, (first, face) = tiles[area // AREAS]
            ports = (port for port, index in face.area_at.items() if first + index == area)
            figures.add((cell, frozenset(ports), seat))
        looks = tuple((cell, face.kind.name, face.edges) for cell, (_first, face) in tiles)
        return (state.options, looks, frozenset(figures), *state[2:])

    def choose(self, state: State, level: Level, rng: Random) -> Move:
        if level == MASTER:
            return _MASTER.choose(state, rng)
        return levels.choose(state, level, rng).as_json()

    def advise(self, state: State, level: Level, rng: Random) -> Advice:
        return advice.explain(state, moves.read_move(state, self.choose(state, level, rng)))

    def appraise(self, state: State, move: Move, rng: Random) -> Appraisal:
        return advice.appraise(state, moves.read_move(state, move), rng)

    def least_move(self, state: State, rng: Random) -> Move:
        return levels.least_move(state, rng).as_json()

    def showing_ms(self, events: Sequence[Event]) -> int:
        return sum(map(showing_ms, events))

    def daily_options(self, rng: Random) -> Options:
        return {"players": 3, "farmers": True, "osteria": False}

    def describe(self, options: Options) -> list["StrOrPromise"]:
        labels: list[StrOrPromise] = []
        if not options["farmers"]:
            labels.append(_("No farmers"))
        if options["osteria"]:
            labels.append(_("Osteria & Duomo"))
        return labels

    def picture(self, state: State) -> str:
        return picture(state.land)

    def report(self, steps: Sequence[tuple[State, State]], last: State) -> Json:
        report: Json = {
            "places": [_cells_that_fit(before) for before, _after in steps],
            "scores_after_move": [after.running_scores() for _before, after in steps],
            "final_scores": last.final_scores(),
            "discards": len(last.discards),
        }
        if last.over:
            report["scores_by_type"] = [
                {kind: a + b for kind, a, b in zip(TYPES, running, closing, strict=True)}
                for running, closing in zip(last.running, last.closing(), strict=True)
            ]
        return report


def _result(state: State, first: int | None = None) -> Result:
    scores = state.final_scores()
    ranks = scoring.ranks(scores, first)
    bonus = [scoring.RANK_BONUS.get(rank, 0) for rank in ranks]
    points = [score + extra for score, extra in zip(scores, bonus, strict=True)]
    return Result(ranks, scores, points, bonus, daily=scores)


def _cells_that_fit(state: State) -> int:
    return len({cell for cell, _face in state.land.places(state.drawn)}) if state.drawn else 0
