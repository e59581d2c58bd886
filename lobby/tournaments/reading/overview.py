"""A tournament as its page shows it."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from lobby import clock
from lobby.tables.core import deadlines, state_cache
from lobby.tables.models import Status as TableStatus
from lobby.tables.models import Table
from lobby.tournaments.core import record
from lobby.tournaments.models import Correction, Entrant, Pairing, Round, Status


@dataclass(frozen=True)
class Line:
    rank: int
    entrant: Entrant
    name: str
    wins: Fraction
    buchholz: Fraction
    difference: int


@dataclass(frozen=True)
class GameView:
    """Its lists go by seat, or hold seats. One that was not played has wins, and no scores."""

    id: int
    number: int
    table_id: str | None
    entrants: list[Entrant]
    outcome: str
    end_reason: str  # the table's
    scores: list[int] | None
    wins: tuple[Fraction, ...] | None
    absent: list[int]
    gone: list[int]
    corrections: list[Correction]

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    @property
    def is_bye(self) -> bool:
        return len(self.entrants) == 1

    @property
    def is_over(self) -> bool:
        return bool(self.outcome)


@dataclass(frozen=True)
class RoundView:
    number: int
    is_final: bool
    games: list[GameView]


class Live(NamedTuple):
    """By the pairing's seats. Whoever has forfeited is not present, and scores 0."""

    status: str
    scores: list[int] | None
    present: list[bool]
    forfeits_at: float | None


class Overview:
    def __init__(self, read: record.Record) -> None:
        self.record, self.tournament = read, read.tournament
        self.entrants, self.asking = list(read.entrants.values()), read.asking
        self.entrant_of = read.entrant_of
        self.main_rounds, self.total_rounds = read.main_rounds, read.total_rounds

    @cached_property
    def standings(self) -> list[Line]:
        entrants = self.record.entrants
        return [
            Line(it.rank, entrant, entrant.name, it.wins, it.buchholz, it.difference)
            for it in self.record.standings
            for entrant in [entrants[it.player]]
        ]

    @cached_property
    def prizes(self) -> dict[int, int]:
        """By entrant: as paid, or as it stands."""
        if self.tournament.status == Status.RUNNING:
            return self.record.prizes
        return {it.pk: it.prize for it in self.entrants if it.prize}

    @cached_property
    def corrections(self) -> list[Correction]:
        found = Correction.objects.filter(pairing__round__tournament=self.tournament)
        return list(found.select_related("by", "pairing__round").order_by("pk"))

    @cached_property
    def rounds(self) -> list[RoundView]:
        return [self._round(it) for it in self.record.rounds]

    @cached_property
    def draft(self) -> RoundView | None:
        """For the organiser's eyes only."""
        return self._round(self.record.draft) if self.record.draft else None

    @cached_property
    def _end_reasons(self) -> dict[str | None, str]:
        tables = Table.objects.filter(pairing__round__tournament=self.tournament)
        return dict(tables.exclude(end_reason="").values_list("id", "end_reason"))

    @cached_property
    def _corrections(self) -> defaultdict[int, list[Correction]]:
        by_pairing = defaultdict(list)
        for correction in self.corrections:
            by_pairing[correction.pairing_id].append(correction)
        return by_pairing

    def _round(self, read: Round) -> RoundView:
        games = [self._game(it) for it in self.record.pairings[read.pk]]
        return RoundView(read.number, read.is_final, games)

    def _game(self, pairing: Pairing) -> GameView:
        game = self.record.games.get(pairing.pk)
        return GameView(
            id=pairing.pk,
            number=pairing.number,
            table_id=pairing.table_id,
            entrants=[self.record.entrants[pk] for pk in pairing.players],
            outcome=pairing.outcome,
            end_reason=self._end_reasons.get(pairing.table_id, ""),
            scores=pairing.scores,
            wins=game.wins if game else None,
            absent=pairing.absent,
            gone=pairing.gone,
            corrections=self._corrections[pairing.pk],
        )


def of(tournament_id: str) -> Overview:
    """Raises `NotFound`."""
    return Overview(record.read(tournament_id))


def live(view: Overview) -> dict[int, Live]:
    """By pairing, for the games that are not over."""
    pending = {it.table_id: it for it in view.record.pending if it.table_id}
    now, found = clock.seconds(), {}
    for table in Table.objects.filter(pk__in=pending):
        pairing = pending[table.id]
        seats = [table.index_of(view.record.entrants[pk].user_id) for pk in pairing.players]
        scores = table.rules.scores(state_cache.state_of(table)) if table.state else None
        found[pairing.pk] = Live(
            table.status,
            scores and [0 if seat is None else scores[seat] for seat in seats],
            [seat is not None and not table.seats[seat].is_away(now) for seat in seats],
            deadlines.forfeits_at(table) if table.status == TableStatus.WAITING else None,
        )
    return found
