"""Checks that every table's log leads to its state."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lobby import deal
from lobby.contract import GameError, games
from lobby.tables.core import departure, results
from lobby.tables.models import EndReason, Status, Table
from lobby.tables.reading import fingerprints, logs, snapshot


class Findings(NamedTuple):
    mismatches: list[str]
    sound: dict[str, str]  # the fingerprints of the ended tables that are in order


def check(known: Mapping[str, str]) -> Findings:
    """Checks these tables, but for those that still have the fingerprint that is given."""
    with snapshot.reading():
        tables = list(Table.objects.filter(pk__in=known).order_by("id"))
        log = logs.of(tables)
    findings = Findings([], {})
    for table in tables:
        fingerprint = fingerprints.of(table, log[table.id])
        faults = [] if fingerprint == known[table.id] else list(mismatches(table, log[table.id]))
        findings.mismatches.extend(f"table {table.id}: {fault}" for fault in faults)
        if table.is_over and not faults:
            findings.sound[table.id] = fingerprint
    return findings


def mismatches(table: Table, log: list[logs.Entry] | None = None) -> Iterator[str]:
    if log is None:
        log = logs.of([table])[table.id]
    if table.game not in games():
        yield f"its game {table.game} is not installed"
        return
    if len(log) != table.seq:
        yield "its log has a gap"
    if table.is_over and table.pot:
        yield f"it is over, but holds {table.pot} Taler"
    if table.pot != sum(seat.staked for seat in table.seats):
        yield "its pot is not the sum of its stakes"
    if (table.status == Status.FINISHED) != (table.result is not None):
        yield "its status and its result disagree"
    yield from _losses(table, log)
    if table.state:
        try:
            yield from _replay(table, log)
        except (GameError, ValueError, LookupError, TypeError) as error:
            yield f"its log does not replay: {error}"


def _losses(table: Table, log: list[logs.Entry]) -> Iterator[str]:
    """Resignations and banks that ran out."""
    losers = {index: seat.lost_by for index, seat in enumerate(table.seats) if seat.lost_by}
    logged = {row.seat: row.cause for row in log if row.cause in departure.LOSS_CAUSES.values()}
    if logged != {index: departure.LOSS_CAUSES[how] for index, how in losers.items()}:
        yield "its log and its seats disagree on who resigned or ran out of time"
    if table.result and any(table.result["points"][index] for index in losers):
        yield "its result gives points to a seat that resigned or ran out of time"
    is_ended_so = table.end_reason in (EndReason.RESIGNED, EndReason.OUT_OF_TIME)
    if is_ended_so and list(losers.values()) != [table.end_reason]:
        yield "its seats do not show how it ended"


def _replay(table: Table, log: list[logs.Entry]) -> Iterator[str]:
    game, seed = table.rules, table.seed
    state, drawn, moves = game.start(table.options), 0, 0
    for row in logs.played(log):
        if row.move is not None:
            if game.to_move(state) != row.seat:
                yield f"row {row.seq} was played out of turn"
            state, _ = game.play(state, row.move)
            moves += 1
        for item in row.draws:
            if drawn >= table.first_draw and item != deal.pick(seed, drawn, game.pile(state)):
                yield f"draw {drawn} does not follow from the seed"
            state, _ = game.draw(state, item)
            drawn += 1
    replayed, stored = game.dump(state), table.state.encode()
    if replayed != stored or table.state_format != game.info.state_format:
        stored = game.dump(game.load(stored, table.state_format))
    if replayed != stored or (drawn, moves) != (table.drawn, table.moves):
        yield "its moves do not lead to its state"
    elif table.result:
        ranks = results.ranks_by_the_rules(table.result)
        if game.to_move(state) is None and ranks != game.result(state).ranks:
            yield "its result is not the game's"
        # 0.1.0 left a leaver's seat where the game put it, and stored no `game_ranks`.
        is_reranked = "game_ranks" in table.result
        if is_reranked and table.result["ranks"] != results.with_leavers_last(table, ranks):
            yield "its result does not rank its leavers last"
