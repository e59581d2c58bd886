"""What the engine asks of the app that deals and plays duplicates."""

from typing import NamedTuple, Protocol

from lobby.accounts.models import User
from lobby.tables.models import Table
from lobby.tournaments.models import Tournament


class Attempt(NamedTuple):
    entrant_id: int
    table_id: str
    score: int | None  # None while it is unfinished


class Dealer(Protocol):
    def draw(self, tournament: Tournament) -> None:
        """Makes the deals, in the transaction that starts it."""

    def play(self, tournament: Tournament, user: User) -> Table:
        """The table of this entrant's next deal. No lock is held."""

    def attempts(self, tournament: Tournament) -> list[list[Attempt]]:
        """For each deal."""

    def close(self, tournament: Tournament) -> None:
        """In the transaction that closes it or calls it off, before it is ranked."""


_dealers: list[Dealer] = []


def register(dealer: Dealer) -> None:
    _dealers.append(dealer)


def dealer() -> Dealer:
    return _dealers[-1]
