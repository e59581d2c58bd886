"""The API's routes for tournaments."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from ninja import Router

from lobby import clock
from lobby.accounts import names
from lobby.api import tables
from lobby.api import tournament_schemas as schemas
from lobby.api.base import ERRORS, ApiRequest, answer
from lobby.contract import Json
from lobby.errors import NotFound
from lobby.tables.actions import arriving
from lobby.tables.core.setup import Setup
from lobby.tournaments.actions import closing, entering, founding, rounds
from lobby.tournaments.core import change
from lobby.tournaments.core.plans import Plan
from lobby.tournaments.formats import ranking
from lobby.tournaments.models import Entry
from lobby.tournaments.reading import lists, overview
from lobby.tournaments.reading.overview import GameView, Line, Overview

A_TOURNAMENT = {200: schemas.Tournament, **ERRORS}

router = Router()


@router.get("tournaments", response={200: list[str], **ERRORS}, summary="Your unfinished ones")
def own_tournaments(request: ApiRequest) -> HttpResponse:
    unfinished = lists.of_user(request.auth.pk).filter(ended_at=None)
    return answer(list(unfinished.values_list("id", flat=True)))


@router.post("tournaments", response={201: schemas.Tournament, **ERRORS}, summary="Organise one")
def organise(request: ApiRequest, body: schemas.NewTournament) -> HttpResponse:
    plan = Plan(
        name=body.name,
        table=_setup(body.game, body.table or schemas.TournamentTable.model_validate({})),
        format=body.format,
        rounds=body.rounds or 0,
        final=body.final or 0,
        fee=body.fee or 0,
        days=body.days or 0,
        pause=body.pause,
        text=body.text,
        listed=body.listed,
    )
    return _shown(founding.create(request.auth, plan).id, 201)


@router.get("tournaments/{tournament_id}", response=A_TOURNAMENT, summary="A tournament")
def read_tournament(request: ApiRequest, tournament_id: str) -> HttpResponse:
    return _shown(tournament_id)


@router.post("tournaments/{tournament_id}/join", response=A_TOURNAMENT, summary="Enter, or ask to")
def enter(request: ApiRequest, tournament_id: str) -> HttpResponse:
    return _shown(entering.join(tournament_id, request.auth).id)


@router.post("tournaments/{tournament_id}/leave", response=A_TOURNAMENT, summary="Withdraw")
def retire(request: ApiRequest, tournament_id: str) -> HttpResponse:
    return _shown(entering.leave(tournament_id, request.auth).id)


@router.post("tournaments/{tournament_id}/play", response=tables.A_TABLE, summary="Your table")
def play(request: ApiRequest, tournament_id: str) -> HttpResponse:
    table = arriving.arrive(rounds.play(tournament_id, request.auth), request.auth.pk)
    return answer(tables.described(table, request.auth.pk))


@router.post(
    "tournaments/{tournament_id}/next",
    response=A_TOURNAMENT,
    summary="Start the next round, or close after the last",
)
def advance(request: ApiRequest, tournament_id: str) -> HttpResponse:
    return _shown(rounds.advance(tournament_id, request.auth).id)


@router.post("tournaments/{tournament_id}/admit", response=A_TOURNAMENT, summary="Admit one late")
def admit(request: ApiRequest, tournament_id: str, body: schemas.Named) -> HttpResponse:
    return _shown(entering.admit(tournament_id, request.auth, _entrant(tournament_id, body)).id)


@router.post("tournaments/{tournament_id}/withdraw", response=A_TOURNAMENT, summary="Take one out")
def withdraw(request: ApiRequest, tournament_id: str, body: schemas.Named) -> HttpResponse:
    return _shown(entering.withdraw(tournament_id, request.auth, _entrant(tournament_id, body)).id)


@router.post("tournaments/{tournament_id}/call_off", response=A_TOURNAMENT, summary="Call it off")
def call_off(request: ApiRequest, tournament_id: str) -> HttpResponse:
    return _shown(closing.call_off(tournament_id, request.auth).id)


def _setup(game: str, table: schemas.TournamentTable) -> Setup:
    clock_given = table.model_dump(include={"clock"}, exclude_unset=True)
    others = table.model_dump(exclude={"clock", "clocks", "options"})
    return Setup(game, "people", table.options or {}, clocks=table.clocks | clock_given, **others)


def _entrant(tournament_id: str, body: schemas.Named) -> int:
    for entrant in change.fetch(tournament_id).entrants.select_related("user"):
        if entrant.user and entrant.user.name_key == names.key(body.name):
            return entrant.pk
    raise NotFound("no_such_entrant", _("There is no such entrant."))


def _shown(tournament_id: str, status: int = 200) -> HttpResponse:
    view = overview.of(tournament_id)
    tournament = view.tournament
    played = [[_game(game) for game in it.games] for it in view.rounds]
    described = {
        "id": tournament.id,
        "name": tournament.name,
        "game": tournament.game,
        "format": tournament.format,
        "status": tournament.status,
        "rounds": _deals(view) if tournament.is_duplicate else played,
        "standings": [_standing(line) for line in view.standings],
        "text": tournament.text,
        "organiser": tournament.organiser.username if tournament.organiser else None,
        "asking": [entrant.name for entrant in view.asking],
        "total_rounds": view.total_rounds,
        "fee": tournament.fee,
        "pot": tournament.pot,
        "deadline": tournament.deadline and clock.millis(tournament.deadline),
    }
    return answer(described, status)


def _game(game: GameView) -> Json:
    wins = [float(it) for it in game.wins] if game.wins else None
    scores = game.scores or (wins and [0] * len(wins))
    return {"table": game.table_id, "players": game.names, "scores": scores, "wins": wins}


def _deals(view: Overview) -> list[list[Json]]:
    """Each attempt is a game of one player."""
    read, deals = view.record, []
    for attempts, scores in zip(read.attempts, read.deal_scores, strict=True):
        wins = {it.player: it.wins for it in ranking.duplicate(list(read.entrants), [scores])}
        games = [
            {
                "table": it.table_id,
                "players": [read.entrants[it.entrant_id].name],
                "scores": None if it.score is None else [it.score],
                "wins": None if it.score is None else [float(wins[it.entrant_id])],
            }
            for it in attempts
            if it.entrant_id in read.entrants
        ]
        deals.append(games)
    return deals


def _standing(line: Line) -> Json:
    return {
        "rank": line.rank,
        "name": line.name,
        "wins": float(line.wins),
        "buchholz": float(line.buchholz),
        "difference": line.difference,
        "withdrawn": line.entrant.state == Entry.WITHDRAWN,
        "prize": line.entrant.prize,
    }
