"""The shapes of the API's requests and answers about tournaments."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from lobby.api import schemas
from lobby.api.schemas import Bank, Body

Format = Literal["swiss", "round_robin", "duplicate"]


class TournamentTable(Body):
    options: dict[str, Any] | None = Field(None, description="`players` is 2 unless it is given")
    level: schemas.Level | None = None
    clock: int | None = Field(None, description="Seconds; null or 0 for none. Default: the game's")
    clocks: dict[str, int] = {}
    days: int | None = None
    bank: Bank | None = None
    rated: bool = True
    aids: bool = True
    tempo: Literal["normal", "fast"] = "normal"


class NewTournament(Body):
    name: str = Field(examples=["Club championship"])
    game: str = Field(examples=["borgo"])
    format: Format
    rounds: int | None = Field(
        None, ge=1, description="Swiss rounds, how often a round robin goes round, or deals"
    )
    table: TournamentTable | None = None
    fee: int | None = None
    final: int | None = Field(None, description="A knockout of the best 2, 4 or 8")
    days: int | None = Field(None, ge=1, description="From a duplicate's start to its deadline")
    pause: int | None = Field(None, description="Seconds after which a round starts by itself")
    text: str = ""
    listed: bool = True


class Named(Body):
    name: str


class TournamentGame(BaseModel):
    table: str | None
    players: list[str]
    scores: list[int] | None
    wins: list[float] | None


class Standing(BaseModel):
    rank: int
    name: str
    wins: float
    buchholz: float
    difference: int
    withdrawn: bool
    prize: int = Field(description="Taler, once it is finished")


class Tournament(BaseModel):
    id: str
    name: str
    game: str
    format: Format
    status: Literal["open", "running", "finished", "aborted"]
    rounds: list[list[TournamentGame]]
    standings: list[Standing]
    text: str
    organiser: str | None
    asking: list[str] = Field(description="Late entrants who wait to be admitted")
    total_rounds: int = Field(description="As far as can be told, the final included")
    fee: int
    pot: int
    deadline: int | None = Field(description="A duplicate's, in ms")
