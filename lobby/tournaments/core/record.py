"""A whole tournament as it was read, and what follows from it. Reading takes no lock."""

from collections import defaultdict
from functools import cached_property

from lobby.tournaments.core import change, deals
from lobby.tournaments.formats import games, knockout, prizes, ranking, round_robin, swiss
from lobby.tournaments.formats.games import Game
from lobby.tournaments.formats.ranking import Standing
from lobby.tournaments.models import Entrant, Entry, Format, Pairing, Round, Tournament


def game_of(pairing: Pairing) -> Game:
    """What a pairing that is over is worth."""
    players, ranks = tuple(pairing.players), pairing.ranks or []
    if pairing.scores is None:
        return games.unplayed(players, [players[n] for n, rank in enumerate(ranks) if rank == 1])
    return games.played(players, ranks, pairing.scores, pairing.gone, pairing.absent)


def read(tournament_id: str) -> "Record":
    return Record(change.fetch(tournament_id))


class Record:
    """It is all of one moment if the tournament's `rev` is still the same afterwards."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        rounds = list(tournament.round_set.order_by("number"))
        self.pairings: defaultdict[int, list[Pairing]] = defaultdict(list)  # by the round's id
        for pairing in Pairing.objects.filter(round__tournament=tournament).order_by("number"):
            self.pairings[pairing.round_id].append(pairing)
        everyone = list(tournament.entrants.select_related("user").order_by("pk"))
        self.asking = [it for it in everyone if it.state == Entry.ASKING]
        self.entrants: dict[int, Entrant] = {
            it.pk: it for it in everyone if it.state != Entry.ASKING
        }
        self.withdrawn = {it.pk for it in everyone if it.state == Entry.WITHDRAWN}
        self.active = [pk for pk in self.entrants if pk not in self.withdrawn]
        self.rounds = [it for it in rounds if it.started_at]
        self.draft = next((it for it in rounds if not it.started_at and self._is_whole(it)), None)
        latest = self.pairings[self.rounds[-1].pk] if self.rounds else []
        self.pending = [it for it in latest if not it.outcome]

    @cached_property
    def games(self) -> dict[int, Game]:
        """By pairing, for those that are over."""
        started = (pairing for it in self.rounds for pairing in self.pairings[it.pk])
        return {pairing.pk: game_of(pairing) for pairing in started if pairing.outcome}

    def results(self, *, final: bool = False) -> list[list[Game]]:
        """By round: those before the final, or those of it."""
        return [
            [self.games[pairing.pk] for pairing in self.pairings[it.pk] if pairing.outcome]
            for it in self.rounds
            if it.is_final == final
        ]

    @cached_property
    def attempts(self) -> list[list[deals.Attempt]]:
        """A duplicate's, by deal."""
        return deals.dealer().attempts(self.tournament)

    @cached_property
    def deal_scores(self) -> list[dict[int, int]]:
        """By deal and entrant, for the attempts that are over."""
        return [
            {it.entrant_id: it.score for it in attempts if it.score is not None}
            for attempts in self.attempts
        ]

    def deals_done(self, entrant_id: int) -> int:
        return sum(entrant_id in scores for scores in self.deal_scores)

    @cached_property
    def standings_before_final(self) -> list[Standing]:
        players = list(self.entrants)
        if self.tournament.is_duplicate:
            return ranking.duplicate(players, self.deal_scores)
        rank = ranking.swiss if self.tournament.format == Format.SWISS else ranking.round_robin
        pending = [] if self.tournament.finalists else self.pending
        return rank(players, self.results(), {player for it in pending for player in it.players})

    @cached_property
    def standings(self) -> list[Standing]:
        before, seeds = self.standings_before_final, self.tournament.finalists
        return knockout.standings(before, seeds, self.results(final=True)) if seeds else before

    @cached_property
    def prizes(self) -> dict[int, int]:
        """By entrant, if it were closed now."""
        ranks = {it.player: it.rank for it in self.standings}
        pot = sum(it.paid for it in self.entrants.values())
        return prizes.share_out(pot, {pk: ranks[pk] for pk in self.entrants}) if pot else {}

    @cached_property
    def field(self) -> round_robin.Field:
        founders = [pk for pk, it in self.entrants.items() if it.first_round == 1]
        late = [pk for pk, it in self.entrants.items() if it.first_round > 1]
        return round_robin.Field(founders, late, self.withdrawn, self.tournament.rounds)

    @cached_property
    def main_rounds(self) -> int:
        """How many there will have been before the final, as far as can be told."""
        tournament, started = self.tournament, [it for it in self.rounds if not it.is_final]
        if tournament.is_duplicate:
            return tournament.rounds
        if tournament.finalists or (started and (tournament.is_over or len(self.active) < 2)):
            return len(started)
        if tournament.format == Format.SWISS:
            return tournament.rounds or swiss.usual_rounds(len(self.active), tournament.seats)
        paired = [
            [games.unplayed(tuple(it.players)) for it in self.pairings[n.pk]] for n in started
        ]
        return len(started) + round_robin.rounds_left(self.field, paired)

    @property
    def final_size(self) -> int:
        """It shrinks if withdrawals leave too few for it."""
        if self.tournament.finalists or not self.rounds:
            return len(self.tournament.finalists) or self.tournament.final
        fitting = 1 << len(self.active).bit_length() >> 1
        return min(self.tournament.final, fitting) if fitting > 1 else 0

    @property
    def total_rounds(self) -> int:
        size = self.final_size
        return self.main_rounds + (knockout.round_count(size) if size else 0)

    @property
    def has_main_round_left(self) -> bool:
        return len(self.rounds) < self.main_rounds

    @property
    def has_round_left(self) -> bool:
        if len(self.rounds) >= self.total_rounds:
            return False
        return bool(self.still_in)

    @cached_property
    def still_in(self) -> set[int]:
        """Those who have neither withdrawn nor dropped out of the final."""
        seeds = self.tournament.finalists
        beaten = {
            player
            for games_ in self.results(final=True)
            for game in games_
            for player in set(game.players) - knockout.winners([game], seeds)
        }
        return set(seeds or self.active) - self.withdrawn - beaten

    def entrant_of(self, user_id: int | None) -> Entrant | None:
        everyone = (*self.entrants.values(), *self.asking)
        return next((it for it in everyone if user_id and it.user_id == user_id), None)

    def _is_whole(self, draft: Round) -> bool:
        """False if it was dropped while this was read."""
        players = [player for it in self.pairings[draft.pk] for player in it.players]
        return bool(players) and all(player in self.entrants for player in players)
