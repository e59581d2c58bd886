"""What a game must offer the lobby. This is the one module of the lobby that games import.

A game is a set of pure functions over an immutable state. Chance is explicit: a state knows what
is left in the pile but never its order, so one view serves every player and spectator.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Final, Literal, Protocol, TypeAlias, TypeVar

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Json: TypeAlias = dict[str, Any]
Options: TypeAlias = Json
Move: TypeAlias = Json
Event: TypeAlias = Json  # {"type": ..., ...}: facts only, since each reader has their own language
Level: TypeAlias = Literal["easy", "normal", "strong"]
Mover: TypeAlias = int | Literal["chance"] | None

CHANCE: Final = "chance"
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "strong")

State = TypeVar("State")


class GameError(ValueError):
    """A game refuses something. The message names the cause, in English."""


class BadOptions(GameError):
    """Options are missing, of the wrong type, or impossible together."""


class BadDraw(GameError):
    """The pile does not hold this item, or no draw is due."""


class MalformedMove(GameError):
    """The JSON is not shaped like a move of this game."""


class IllegalMove(GameError):
    """The move is well formed, but the rules forbid it now."""


@dataclass(frozen=True)
class Switch:
    """An on/off option of the game that the form for a new table offers."""

    name: str
    label: "StrOrPromise"
    help: "StrOrPromise"


@dataclass(frozen=True)
class Clock:
    """One kind of decision, and the seconds that a host may allow for it."""

    name: str  # the table's setting; a game's first clock is named "clock"
    label: "StrOrPromise"
    choices: tuple[int, ...]
    default: int
    counts_as_idle: bool = True  # whether missing it is a step towards an idle seat


@dataclass(frozen=True)
class Info:
    """What the lobby shows of a game, and the settings that it offers for it.

    The lobby finds the rest by `slug`: the static files `SLUG/table.js`, `SLUG/table.css` and
    `SLUG/cover.svg`, and the template `SLUG/rules.html`.
    """

    slug: str
    name: str
    hall: "StrOrPromise"  # the name of its lobby page
    tagline: "StrOrPromise"
    defaults: Options  # every option, "players" included
    switches: tuple[Switch, ...]
    clocks: tuple[Clock, ...]
    levels: Mapping[Level, "StrOrPromise"]  # one sentence on how each computer plays
    daily_name: "StrOrPromise"
    max_players: int = 5
    rules_version: int = 1  # grows when the same moves would give another result
    state_format: int = 1  # grows when `dump` changes; `load` keeps reading every earlier one


@dataclass(frozen=True)
class Result:
    """How a game ended, by seat."""

    ranks: list[int]
    scores: list[int]  # the game's own score
    points: list[int]  # leaderboard points
    bonus: list[int]  # the part of `points` that the rank gave
    daily: list[int]  # what the day's list ranks by


@dataclass(frozen=True)
class Advice:
    """A recommended move. The table words `detail` in the reader's language."""

    move: Move
    reason: str
    detail: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Appraisal:
    """What a move cost against the best one, in the game's own unit; never negative."""

    loss: float
    better: Advice


class Game(Protocol[State]):
    """A game. Its object holds no data, and is pickled to the processes that think."""

    @property
    def info(self) -> Info: ...

    def start(self, options: Options) -> State:
        """The state before the first draw. Every option must be given. Raises `BadOptions`."""

    def to_move(self, state: State) -> Mover:
        """A seat, `CHANCE`, or None once the game is over."""

    def pile(self, state: State) -> list[str]:
        """Every copy of what chance may draw now, in any order."""

    def draw(self, state: State, item: str) -> tuple[State, list[Event]]:
        """Chance's move. Raises `BadDraw`."""

    def legal(self, state: State) -> list[Move]:
        """The moves of the seat to move, in a fixed order; empty if no seat is."""

    def play(self, state: State, move: object) -> tuple[State, list[Event]]:
        """Play unchecked JSON for the seat to move. Raises `MalformedMove` or `IllegalMove`."""

    def view(self, state: State) -> Json:
        """All that the table shows, the same for everyone."""

    def scores(self, state: State) -> list[int]:
        """The score as it stands, by seat."""

    def result(self, state: State) -> Result:
        """The result of a game that is over."""

    def dump(self, state: State) -> bytes:
        """The state as UTF-8 JSON, in `info.state_format`."""

    def load(self, data: bytes, state_format: int) -> State:
        """The state that `dump` stored, in this release or an earlier one."""

    def choose(self, state: State, level: Level, rng: Random) -> Move:
        """A computer's move. The same state and `rng` give the same move in any process."""

    def advise(self, state: State, level: Level, rng: Random) -> Advice:
        """That computer's move, with its reason."""

    def appraise(self, state: State, move: Move, rng: Random) -> Appraisal:
        """The strong computer's verdict on a legal move, for a review."""

    def least_move(self, state: State, rng: Random) -> Move:
        """What is played for a seat whose time has run out. Takes a few milliseconds at most."""

    def clock(self, state: State) -> str:
        """The name of the clock that applies to the decision that is due."""

    def showing_ms(self, events: Sequence[Event]) -> int:
        """How long the table takes to show these events at normal tempo."""

    def daily_options(self, rng: Random) -> Options:
        """The options of a daily deal. Seat 0 is the player; all others are normal computers."""

    def describe(self, options: Options) -> list["StrOrPromise"]:
        """Short labels for what is special in these options: a variant, or a scenario."""

    def report(self, steps: Sequence[tuple[State, State]], last: State) -> Json:
        """The game's own fields in the answer of `speedtisch replay`.

        `steps` holds, for each move, the state before it and the state after it and its draws.
        """

    def draw_belongs_to_move(self) -> bool:
        """Whether a record's move is incomplete without the draw that follows it."""


_games: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    """Plug a game in. Its app calls this from `AppConfig.ready`."""
    _games[game.info.slug] = game


def games() -> Mapping[str, Game[Any]]:
    """The registered games by slug, in the order of `INSTALLED_APPS`."""
    return _games
