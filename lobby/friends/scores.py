"""The score between two people: how their finished games went, by game."""

from collections.abc import Collection
from dataclasses import dataclass

from lobby.contract import Info, games
from lobby.tables.models import Player, Status, Table


@dataclass
class Score:
    """From the first person's side."""

    info: Info
    wins: int = 0
    ties: int = 0
    losses: int = 0


def between(user_id: int, other_ids: Collection[int]) -> dict[int, list[Score]]:
    """For each of the others whom this person has played, the games that they have played."""
    own = Player.objects.filter(user=user_id).values("table")
    shared = Player.objects.filter(user__in=other_ids, table__in=own).exclude(user=user_id)
    tables = Table.objects.filter(pk__in=shared.values("table"), status=Status.FINISHED)
    infos = {slug: game.info for slug, game in games().items()}
    scores = {pk: {slug: Score(info) for slug, info in infos.items()} for pk in other_ids}
    rows = tables.filter(game__in=infos).values_list("game", "seats", "result")
    for game, seats, result in rows.iterator(200):
        assert result is not None
        # Results that 0.1.0 stored rank a leaver by what the computer made of the seat.
        last = len(seats) + 1
        ranks = {
            seat.user: last if seat.left else rank
            for seat, rank in zip(seats, result["ranks"], strict=True)
            if seat.user is not None
        }
        own_rank = ranks.pop(user_id)
        for other in ranks.keys() & scores.keys():
            score = scores[other][game]
            score.wins += own_rank < ranks[other]
            score.ties += own_rank == ranks[other]
            score.losses += own_rank > ranks[other]
    played = {
        pk: [score for score in by_game.values() if score.wins or score.ties or score.losses]
        for pk, by_game in scores.items()
    }
    return {pk: found for pk, found in played.items() if found}
