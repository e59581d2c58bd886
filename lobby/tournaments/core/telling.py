"""The notices that a tournament sends. `wording` has their words."""

from lobby.accounts.models import User
from lobby.contract import Json
from lobby.inbox import notices
from lobby.inbox.models import Kind
from lobby.tournaments.models import Entrant, Round, Tournament


def tell(
    tournament: Tournament,
    person: User | int | None,
    cause: str,
    facts: Json | None = None,
    *,
    subject: str = "",
    table_id: str | None = None,
    sender_id: int | None = None,
) -> None:
    if person is not None:
        notices.send(
            person,
            Kind.TOURNAMENT,
            f"tournament_{cause}",
            subject=subject or table_id or f"tournament-{tournament.id}",
            table_id=table_id,
            sender_id=sender_id,
            facts={"id": tournament.id, "name": tournament.name, **(facts or {})},
        )


def of_round(round_: Round) -> Json:
    return {"round": round_.number, "final": round_.is_final}


def settle(subject: str, user_id: int | None = None) -> None:
    notices.settle(subject, [Kind.TOURNAMENT], user_id)


def steering(tournament: Tournament) -> str:
    """The subject of telling the organiser that a round is over."""
    return f"steering-{tournament.id}"


def asking(entrant: Entrant) -> str:
    """The subject of telling the organiser of a late entrant."""
    return f"entrant-{entrant.pk}"
