"""The pairings of a round that has not started."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from lobby.jobs.thinking import Rank, Thought
from lobby.tournaments.core.record import Record
from lobby.tournaments.formats import knockout, round_robin, swiss
from lobby.tournaments.formats.games import Seating
from lobby.tournaments.models import Format, Pairing, Round, Tournament


def finalists(record: Record) -> list[int]:
    best = (it.player for it in record.standings_before_final if it.player not in record.withdrawn)
    return record.tournament.finalists or list(best)[: record.final_size]


def seatings(record: Record) -> list[Seating]:
    """Hold no lock. It thinks in another process, since here it would hold up all moves."""
    if not record.has_main_round_left:
        return knockout.pair(finalists(record), record.results(final=True), record.withdrawn)
    pair: Callable[[], list[Seating]]
    if record.tournament.format == Format.SWISS:
        order = [it.player for it in record.standings if it.player not in record.withdrawn]
        lot = Random(secrets.randbits(128))
        pair = partial(swiss.pair, order, record.results(), record.tournament.seats, lot)
    else:
        pair = partial(round_robin.pair, record.field, record.results())
    if not record.rounds and record.tournament.format == Format.SWISS:
        return pair()  # only a shuffle
    return Thought(pair, "A pairing", Rank.MOVE).answer()


def store(record: Record, paired: Sequence[Seating]) -> Round:
    draft = Round.objects.create(
        tournament=record.tournament,
        number=len(record.rounds) + 1,
        is_final=not record.has_main_round_left,
    )
    Pairing.objects.bulk_create(
        Pairing(round=draft, number=number, players=list(players))
        for number, players in enumerate(paired, 1)
    )
    return draft


def drop(tournament: Tournament) -> None:
    """Whenever the entrants or a result change, on which it was based."""
    tournament.round_set.filter(started_at=None).delete()
