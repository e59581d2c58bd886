"""Who may do what in a tournament, and in which state."""

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden
from lobby.tournaments.models import Status, Tournament

ADMINS_PERMISSION = "tournaments.change_tournament"


def is_admin(user: User) -> bool:
    return user.is_staff and user.has_perm(ADMINS_PERMISSION)


def is_organiser(tournament: Tournament, user: User) -> bool:
    return user.is_active and user.pk == tournament.organiser_id


def has_taler_at_stake(tournament: Tournament, user: User) -> bool:
    """Whoever plays for the pot does not judge, admin or not."""
    return bool(tournament.fee) and tournament.entrants.filter(user=user).exists()


def require_organiser(tournament: Tournament, user: User, *, or_admin: bool = False) -> None:
    if not is_organiser(tournament, user) and not (or_admin and is_admin(user)):
        raise Forbidden("not_organiser", _("Only the organiser can do that."))


def require_impartial(tournament: Tournament, user: User) -> None:
    if has_taler_at_stake(tournament, user):
        message = _("You play for the pot, so only an admin who does not can do that.")
        raise Forbidden("plays_for_the_pot", message)


def require_unfinished(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Conflict("over", _("This tournament is over."))


def require_running(tournament: Tournament) -> None:
    require_unfinished(tournament)
    if tournament.status != Status.RUNNING:
        raise Conflict("not_started", _("This tournament has not started yet."))
