"""What becomes of a game's result when people have left, or it ends before its last move."""

from dataclasses import asdict

from django.conf import settings

from lobby.contract import Result, ranks_of
from lobby.tables.core import state_cache
from lobby.tables.models import Table
from lobby.tables.seats import Seat


def is_played_out(table: Table) -> bool:
    return bool(table.state) and table.rules.to_move(state_cache.state_of(table)) is None


def is_under_way(table: Table) -> bool:
    """Whether enough has been played for beating a leaver to mean something."""
    judged = is_played_out(table) or table.rules.under_way(state_cache.state_of(table))
    return table.moves >= settings.UNDER_WAY_MOVES * len(table.seats) if judged is None else judged


def scores_now(table: Table) -> list[int]:
    """By seat, as if the game ended now: with final scoring, where the game has one."""
    return table.rules.result_if_claimed(state_cache.state_of(table), 0).scores


def if_last_person_goes(table: Table) -> Result:
    return if_won_now(table, table.seats.index(table.people[0]))


def if_won_now(table: Table, winner: int) -> Result:
    """They are first. Only they get points, and only from a game that they have won by staying."""
    claimed = table.rules.result_if_claimed(state_cache.state_of(table), winner)

    def own(amounts: list[int]) -> list[int]:
        earns = table.won_by_staying
        return [amount if earns and seat == winner else 0 for seat, amount in enumerate(amounts)]

    nothing = [0] * len(table.seats)
    return Result(claimed.ranks, claimed.scores, own(claimed.points), own(claimed.bonus), nothing)


def claimable_points(table: Table) -> int | None:
    """What going now would give the last person, if they may claim the game."""
    if not table.won_by_staying or table.is_over:
        return None
    return sum(if_last_person_goes(table).points)


def with_leavers_last(table: Table, ranks: list[int]) -> list[int]:
    seats = zip(table.seats, ranks, strict=True)
    return ranks_of([(0, 0) if seat.is_out else (1, -rank) for seat, rank in seats])


def points_for_going(seat: Seat) -> int:
    return 0 if seat.lost_by else -settings.LEAVER_PENALTY


def to_store(table: Table, result: Result) -> dict[str, list[int]]:
    """The others keep the points that the rules give. `game_ranks` are the ranks behind those."""
    stored = asdict(result)
    for index, seat in enumerate(table.seats):
        if seat.is_out:
            stored["points"][index], stored["bonus"][index] = points_for_going(seat), 0
    if any(seat.is_out for seat in table.seats):
        stored |= {"ranks": with_leavers_last(table, result.ranks), "game_ranks": result.ranks}
    return stored


def ranks_by_the_rules(result: dict[str, list[int]]) -> list[int]:
    """With no leaver they are the table's ranks, as in every result that 0.1.0 stored."""
    return result.get("game_ranks", result["ranks"])
