"""What counts as being connected to a table: a socket, or a recent API request."""

from django.conf import settings
from django.db.models import QuerySet

from lobby.database.prepared import prepared
from lobby.jobs.models import Mark
from lobby.tables.models import Presence, Table
from lobby.tables.seats import Seat

# How the name of a web process begins.
WEB_PROCESS = "web "
# Sent to a table's sockets, which do not pass it on but find out whether their clients are there.
ROLL_CALL = '{"t":"roll_call"}'


def has_socket(table: Table, user_id: int) -> bool:
    return bool(_holders(table.id, user_id))


@prepared
def _holders(table_id: str, user_id: int) -> QuerySet[Presence, tuple[str]]:
    return Presence.objects.filter(table=table_id, user_id=user_id).values_list("process")


def is_vouched_for(table: Table) -> bool:
    """Whether a program other than our server holds a player's socket, and cannot be asked."""
    servers = Mark.objects.filter(name__startswith=WEB_PROCESS).values("name")
    playing = Presence.objects.filter(table=table, user_id__in=[seat.user for seat in table.people])
    return playing.exclude(process__in=servers).exists()


def count_request(seat: Seat, now: float) -> None:
    if seat.is_away(now):
        seat.wake()
    seat.heard_at = now
    seat.polled_until = now + settings.API_PRESENCE
