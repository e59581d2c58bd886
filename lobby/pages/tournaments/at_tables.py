"""What a table's page knows of its tournament."""

from django.utils.translation import gettext as _

from lobby.contract import Json
from lobby.pages.tournaments import words
from lobby.tables.models import Table
from lobby.tournaments.duplicate.models import Deal
from lobby.tournaments.formats import knockout
from lobby.tournaments.models import Round
from lobby.tournaments.reading import lists


def tournament_at(table: Table) -> Json | None:
    """The `Tournament` of the shell's messages.js."""
    if table.kind.is_duplicate:
        return _of_a_deal(Deal.objects.select_related("tournament").get(attempts__table=table))
    pairing = lists.pairing_at(table.id) if table.kind.in_tournament else None
    if pairing is None:
        return None
    round_, tournament = pairing.round, pairing.round.tournament
    players = tournament.entrants.select_related("user").in_bulk(pairing.players).values()
    return {
        "id": tournament.id,
        "name": tournament.name,
        "url": tournament.get_absolute_url(),
        "round": _name_of(round_),
        "number": pairing.number,
        "players": [{"user": it.user_id, "name": it.name} for it in players],
    }


def _of_a_deal(deal: Deal) -> Json:
    return {
        "id": deal.tournament.id,
        "name": deal.tournament.name,
        "url": deal.tournament.get_absolute_url(),
        "round": _("Deal %(number)s") % {"number": deal.number},
        "number": deal.number,
        "players": [],
    }


def _name_of(round_: Round) -> str:
    """Without the whole overview, since all of a round's tables are opened at once."""
    if not round_.is_final:
        return _("Round %(number)d") % {"number": round_.number}
    tournament = round_.tournament
    so_far = tournament.round_set.filter(is_final=True, number__lte=round_.number).count()
    return words.final_round_name(knockout.round_count(len(tournament.finalists)) - so_far)
