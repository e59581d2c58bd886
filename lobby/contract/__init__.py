"""What a game must offer the lobby. This is the one package of the lobby that games import.

A game is a set of pure functions over an immutable state. Chance is explicit: a state knows what
is left in the pile but never its order, so one view serves every player and spectator.
"""

from abc import abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Final, Literal, Protocol, TypeAlias, TypeVar

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from lobby.contract.ladder import Ladder
    from lobby.contract.lessons import Lesson
    from lobby.contract.master import Master
    from lobby.contract.puzzles import Puzzles

Json: TypeAlias = dict[str, Any]
Options: TypeAlias = Json
Move: TypeAlias = Json
Event: TypeAlias = Json  # {"type": ..., ...}: facts only, since each reader has their own language
Level: TypeAlias = str  # a key of `Info.levels`, of at most 8 characters
Mover: TypeAlias = int | Literal["chance"] | None

CHANCE: Final = "chance"
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "strong")  # the lobby has labels for these
MASTER: Final[Level] = "master"  # the level that `Game.master` plays; it has a label too
EVENT_MS: Final = 400  # how long an event is shown that carries no "ms" of its own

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
class StandingOrder:
    """An answer to side decisions that a player may give ahead, at a table that is not live."""

    name: str  # anything but "ask", which means no order
    label: "StrOrPromise"
    help: "StrOrPromise"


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
    levels: Mapping[Level, "StrOrPromise"]  # weakest first, each with a sentence on how it plays
    daily_name: "StrOrPromise" = ""  # empty if the game has no daily deal
    max_players: int = 5
    rules_version: int = 1  # grows when the same moves would give another result
    state_format: int = 1  # grows when `dump` changes; `load` keeps reading every earlier one
    min_players: int = 2  # at a table; a daily deal may have fewer
    level_labels: Mapping[Level, "StrOrPromise"] = field(default_factory=dict)  # beyond `LEVELS`
    slow_levels: tuple[Level, ...] = ()  # those that may think for more than a quarter of a second
    aids: "StrOrPromise" = ""  # what `view_without_aids` withholds, as part of a sentence
    standing_orders: tuple[StandingOrder, ...] = ()  # `Game.ordered_move` plays them
    first_options: Options = field(default_factory=dict)  # what a first game changes in `defaults`

    @property
    def player_counts(self) -> range:
        return range(self.min_players, self.max_players + 1)

    @property
    def default_level(self) -> Level:
        """The level that forms suggest, and that takes over a seat: "normal", or the middle one."""
        return "normal" if "normal" in self.levels else [*self.levels][(len(self.levels) - 1) // 2]

    @property
    def advice_level(self) -> Level:
        """The level that gives advice: "strong", or the strongest."""
        return "strong" if "strong" in self.levels else [*self.levels][-1]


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
    """A game. Its object holds no data, and is pickled to the processes that think.

    Inherit from this class, write its abstract methods, and override what else the game has.
    """

    @property
    @abstractmethod
    def info(self) -> Info: ...

    # What every game writes.

    @abstractmethod
    def start(self, options: Options) -> State:
        """The state before the first draw. Every option must be given. Raises `BadOptions`."""

    @abstractmethod
    def to_move(self, state: State) -> Mover:
        """A seat, `CHANCE`, or None once the game is over."""

    @abstractmethod
    def legal(self, state: State) -> list[Move]:
        """The moves of the seat to move, in a fixed order; empty if no seat is."""

    @abstractmethod
    def play(self, state: State, move: object) -> tuple[State, list[Event]]:
        """Play unchecked JSON for the seat to move. Raises `MalformedMove` or `IllegalMove`."""

    @abstractmethod
    def view(self, state: State) -> Json:
        """All that the table shows, the same for everyone. Callers do not change it."""

    @abstractmethod
    def scores(self, state: State) -> list[int]:
        """The score as it stands, by seat."""

    @abstractmethod
    def dump(self, state: State) -> bytes:
        """The state as UTF-8 JSON, in `info.state_format`."""

    @abstractmethod
    def load(self, data: bytes, state_format: int) -> State:
        """The state that `dump` stored, in this release or an earlier one."""

    @abstractmethod
    def choose(self, state: State, level: Level, rng: Random) -> Move:
        """A computer's move. The same state and `rng` give the same move in any process."""

    # Chance. By default there is none.

    def pile(self, state: State) -> list[str]:
        """Every copy of what chance may draw now, in any order."""
        return []

    def draw(self, state: State, item: str) -> tuple[State, list[Event]]:
        """Chance's move. Raises `BadDraw`."""
        raise BadDraw("This game has no draws.")

    def draw_belongs_to_move(self) -> bool:
        """Whether a record's move is incomplete without the draw that follows it."""
        return False

    @property
    def has_chance(self) -> bool:
        return getattr(self.draw, "__func__", None) is not Game.draw

    # Results. By default the higher score wins, and is the seat's leaderboard points.

    def result(self, state: State) -> Result:
        """The result of a game that is over."""
        scores = self.scores(state)
        return Result(ranks_of(scores), scores, [*scores], [0] * len(scores), [*scores])

    def under_way(self, state: State) -> bool | None:
        """Whether half of the game has been played. With None, the lobby counts moves."""
        return None

    def result_if_claimed(self, state: State, seat: int) -> Result:
        """The result if the game ended now, with `seat` alone at rank 1 and given its bonus."""
        scores = self.scores(state)
        return Result(ranks_of(scores, seat), scores, [*scores], [0] * len(scores), [*scores])

    # Clocks.

    def clock(self, state: State) -> str:
        """The name of the clock that applies to the decision that is due."""
        return "clock"

    def least_move(self, state: State, rng: Random) -> Move:
        """What is played for a seat whose time has run out. Takes a few milliseconds at most."""
        return rng.choice(self.legal(state))

    def ordered_move(self, state: State, order: str) -> Move | None:
        """What this standing order plays for the seat to move, or None to ask the player."""
        return None

    def showing_ms(self, events: Sequence[Event]) -> int:
        """How long the table takes to show these events at normal tempo."""
        return sum(event.get("ms", EVENT_MS) for event in events)

    # Aids, for a game with an `info.aids`.

    def view_without_aids(self, state: State) -> Json:
        """The view while a table plays without aids. It keeps all that the rules promise."""
        return self.view(state)

    # Advice and reviews.

    def advise(self, state: State, level: Level, rng: Random) -> Advice:
        """That computer's move, with its reason."""
        return Advice(self.choose(state, level, rng), "The computer would play this.")

    def appraise(self, state: State, move: Move, rng: Random) -> Appraisal:
        """The strong computer's verdict on a legal move. A game without it has no review."""
        raise GameError(f"{self.info.name} has no review.")

    @property
    def has_review(self) -> bool:
        return getattr(self.appraise, "__func__", None) is not Game.appraise

    @property
    def master(self) -> "Master[State] | None":
        """None if the game has no master, or if it cannot run on this machine."""
        return None

    @property
    def offers_master(self) -> bool:
        """Whether it has a master where one can run."""
        return getattr(type(self), "master", None) is not vars(Game)["master"]

    # Characters and badges.

    @property
    def ladder(self) -> "Ladder | None":
        """With None, the lobby names the computers itself, and there are no faces or badges."""
        return None

    # Lessons.

    @property
    def lessons(self) -> "Sequence[Lesson[State]]":
        """In the order in which they are taught, beginning with how to make a move."""
        return ()

    @property
    def puzzles(self) -> "Puzzles[State] | None":
        """None if the game has no puzzles."""
        return None

    # The daily deal, for a game with an `info.daily_name`.

    def daily_options(self, rng: Random) -> Options:
        """The options of a daily deal. Seat 0 is the player; all others are default computers."""
        return dict(self.info.defaults)

    @property
    def has_daily(self) -> bool:
        return bool(self.info.daily_name)

    # Labels and reports.

    def describe(self, options: Options) -> list["StrOrPromise"]:
        """Short labels for what is special in these options: a variant, or a scenario."""
        switched_on = (switch for switch in self.info.switches if options[switch.name])
        return [switch.label for switch in switched_on if not self.info.defaults[switch.name]]

    def picture(self, state: State) -> str | None:
        """A finished game as a small SVG that needs no other file; see `pictures.document`.

        The game may have been decided before its last move. It takes a few milliseconds.
        """
        return None

    @property
    def has_picture(self) -> bool:
        return getattr(self.picture, "__func__", None) is not Game.picture

    def report(self, steps: Sequence[tuple[State, State]], last: State) -> Json:
        """The game's own fields in the answer of `speedtisch replay`.

        `steps` holds, for each move, the state before it and the state after it and its draws.
        """
        return {}

    def fingerprint(self, state: State) -> Hashable:
        """Equal for two states just if they are the same position. For the contract suite.

        Override it if `play` accepts twins of the listed moves, whose states are stored otherwise.
        """
        return self.dump(state)


def ranks_of(standings: Sequence[Any], first: int | None = None) -> list[int]:
    """Ranks by seat: the higher standing is better, and equals share the better rank.

    The seat `first`, if given, comes before all others whatever its standing.
    """
    keys = [(seat == first, standing) for seat, standing in enumerate(standings)]
    return [1 + sum(other > key for other in keys) for key in keys]


_games: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    """Plug a game in. Its app calls this from `AppConfig.ready`.

    A class that does not inherit from `Game` is given the defaults that it lacks.
    """
    for name, default in vars(Game).items():
        is_default = not name.startswith("_") and name not in Game.__abstractmethods__
        if is_default and not hasattr(game, name):
            setattr(type(game), name, default)
    _games[game.info.slug] = game


def games() -> Mapping[str, Game[Any]]:
    """The registered games by slug, in the order of `INSTALLED_APPS`."""
    return _games


def all_levels() -> tuple[Level, ...]:
    """Every level that some registered game has."""
    return tuple(dict.fromkeys(level for game in _games.values() for level in game.info.levels))
