"""When the due job must next look at a tournament."""

from lobby.tournaments.models import Tournament

IDLE = 30 * 24 * 3600


def next_due(tournament: Tournament, now: float) -> float | None:
    return None if tournament.is_over else tournament.deadline or tournament.active_at + IDLE
