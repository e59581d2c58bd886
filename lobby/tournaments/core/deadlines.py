"""When something happens to a tournament by itself."""

from collections.abc import Iterator

from django.conf import settings

from lobby.tournaments.models import Tournament

# Whoever caused errands runs them. If they have not moved on for this long, the due job does.
ERRANDS_LEASE = 5.0


def next_round_at(tournament: Tournament) -> float | None:
    if tournament.resting_since is None or tournament.pause is None:
        return None
    return tournament.resting_since + tournament.pause


def closes_at(tournament: Tournament) -> float | None:
    """A duplicate's deadline. For other formats it holds only if no round is left."""
    if tournament.resting_since is None:
        return tournament.deadline
    return tournament.resting_since + settings.CORRECTIONS_LAST


def idle_at(tournament: Tournament) -> float:
    return tournament.active_at + settings.TOURNAMENT_IDLE


def moments(tournament: Tournament, now: float) -> Iterator[float]:
    """When the due job should look. It decides whether there is anything to do."""
    if tournament.has_errands:
        yield now + ERRANDS_LEASE
    if not tournament.is_over:
        yield idle_at(tournament)
        yield from filter(None, (next_round_at(tournament), closes_at(tournament)))
