"""The shapes of the API's requests and answers."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from lobby.contract import all_levels

if TYPE_CHECKING:
    Level = str
else:
    Level = Literal[all_levels()]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Sitting(Body):
    share: str = Field("", description="64 hex digits that go into the deal's seed")


class Bank(Body):
    minutes: int = Field(description="For each person and the whole game: 3, 5, 10, 15 or 20")
    increment: int = Field(0, description="Seconds gained with each decision: 0, 5 or 10")


class NewTable(Sitting):
    game: str = Field(examples=["borgo"])
    mode: Literal["computer", "people", "daily", "local"]
    options: dict[str, Any] | None = Field(None, description="Those left out take their defaults")
    level: Level | None = None
    clock: int | None = Field(None, description="Seconds; null or 0 for none. Default: the game's")
    clocks: dict[str, int] = Field({}, description="The game's other clocks, by name")
    days: int | None = Field(None, description="For a turn, in place of a clock: 1, 3 or 7")
    bank: Bank | None = Field(None, description="In place of a clock. Running out loses")
    first: Literal["lot", "host", "guest"] = Field("lot", description="Who starts")
    rated: bool = Field(True, description="False keeps the game out of the ratings")
    aids: bool = Field(True, description="False withholds the game's aids from everyone")
    stake: int | None = None
    tempo: Literal["normal", "fast"] = "normal"
    listed: bool = True
    names: list[str] = Field([], description="With mode `local`: the people at this device")
    invite: list[str] = Field([], description="Names, each of whom has a seat kept")
    ticket: str = Field("", description="From `GET offer`")


class Start(Body):
    fill: bool = Field(False, description="Gives the free seats to computers")


class Withdrawal(Body):
    name: str = Field(description="Whose invitation")


class Order(Body):
    order: str = Field(description="`ask`, or one of the game's, such as Speedorbit's `pass`")


class NewMove(Body):
    seq: int
    move: dict[str, Any]


class Me(BaseModel):
    name: str
    taler: int


class Offer(BaseModel):
    hash: str
    ticket: str


class Seat(BaseModel):
    name: str
    computer: Level | None
    left: bool
    lost_by: Literal["resigned", "out_of_time"] | None


class Result(BaseModel):
    ranks: list[int]
    points: list[int]


class Table(BaseModel):
    id: str
    game: str
    mode: Literal["computer", "people", "daily", "local", "duplicate"]
    status: Literal["waiting", "running", "finished", "aborted"]
    seq: int
    seats: list[Seat]
    you: int | None
    to_move: int | None
    legal: list[dict[str, Any]]
    view: dict[str, Any] | None
    result: Result | None
    options: dict[str, Any]
    clocks: dict[str, int]
    days: int | None
    deadline: int | None = Field(description="When the seat to move runs out of time, in ms")
    bank: Bank | None
    banks: list[int | None] | None = Field(description="Milliseconds left; null for a computer")
    first: Literal["lot", "host", "guest", "next"]
    rated: bool
    aids: bool
    end_reason: str | None = Field(description="Why it ended before its last move")
    invited: list[str] = Field(description="Those of `seats` who have yet to accept")
    stake: int
    practice: bool
    deal_hash: str


class Record(BaseModel):
    format: int
    game: str
    options: dict[str, Any]
    players: list[str]
    draws: list[str]
    moves: list[dict[str, Any]]
    deal: dict[str, Any]


class Error(BaseModel):
    error: str
    message: str
