"""What a person's download holds of tournaments. Their games are among their tables."""

from django.db.models import F

from lobby.contract import Json
from lobby.tournaments.models import Correction, Entrant, Tournament


def of(user_id: int) -> Json:
    organised = Tournament.objects.filter(organiser=user_id).order_by("created_at")
    entries = Entrant.objects.filter(user=user_id).order_by("pk")
    corrections = Correction.objects.filter(by=user_id).order_by("pk")
    described = ("id", "name", "text", "game", "format", "status", "fee", "created_at", "ended_at")
    entered = ("tournament", "state", "exit", "joined_at", "paid", "rank", "prize")
    return {
        "organised": list(organised.values(*described)),
        "entered": list(entries.values(*entered, name=F("tournament__name"))),
        "corrections": list(
            corrections.values("reason", "at", tournament=F("pairing__round__tournament"))
        ),
    }
