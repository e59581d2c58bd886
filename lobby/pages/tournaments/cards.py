"""Games as cards, for a round's list, the final's bracket and the projector."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from lobby.pages.tournaments import words
from lobby.tables.models import Status
from lobby.tournaments.models import Outcome
from lobby.tournaments.reading.overview import GameView, Live, Overview, RoundView


@dataclass(frozen=True)
class Side:
    entrant_id: int
    user_id: int | None
    name: str
    score: int | None
    wins: str
    leads: bool
    note: str


@dataclass(frozen=True)
class Card:
    game: GameView
    state: str  # "waiting" or "running" while it is not over
    label: str
    sides: list[Side]


@dataclass(frozen=True)
class Stage:
    """A round of the final. Games that are not paired yet are None."""

    name: str
    cards: Sequence[Card | None]


def of_round(round_: RoundView, live: Mapping[int, Live]) -> list[Card]:
    return [card(game, live.get(game.id), round_.is_final) for game in round_.games]


def card(game: GameView, live: Live | None = None, is_final: bool = False) -> Card:
    scores = live.scores if live else game.scores
    winners = _winners(game, is_final)
    sides = [
        Side(
            entrant.pk,
            entrant.user_id,
            entrant.name,
            scores[seat] if scores else None,
            words.figure(game.wins[seat]) if game.wins else "",
            seat in winners,
            _note(game, live, seat),
        )
        for seat, entrant in enumerate(game.entrants)
    ]
    return Card(game, live.status if live else "", _label(game, live), sides)


def bracket(view: Overview, live: Mapping[int, Live]) -> list[Stage]:
    """Empty until the final has begun."""
    played = [round_ for round_ in view.rounds if round_.is_final]
    count = view.total_rounds - view.main_rounds if played else 0
    return [
        Stage(
            words.final_round_name(count - 1 - index),
            of_round(played[index], live)
            if index < len(played)
            else [None] * 2 ** (count - 1 - index),
        )
        for index in range(count)
    ]


def _winners(game: GameView, is_final: bool) -> list[int]:
    if not game.wins:
        return []
    best = [seat for seat, wins in enumerate(game.wins) if wins == max(game.wins)]
    if is_final:
        return best[:1]  # The better placed sits first, and goes on after a tie.
    return best if max(game.wins) and (game.is_bye or len(best) < len(game.wins)) else []


def _note(game: GameView, live: Live | None, seat: int) -> str:
    if seat in game.absent:
        return _("did not come")
    if live:
        is_missing = live.status == Status.WAITING and not live.present[seat]
        return _("not here yet") if is_missing else ""
    if seat not in game.gone:
        return ""
    reasons = {"resigned": _("resigned"), "out_of_time": _("out of time")}
    return reasons.get(game.end_reason, _("lost early"))


def _label(game: GameView, live: Live | None) -> str:
    if live and live.forfeits_at and live.status == Status.WAITING:
        return _("Waits until %(time)s") % {"time": words.moment(live.forfeits_at)}
    if live:
        return _("Live")
    if game.corrections:
        return _("Corrected")
    labels = {Outcome.FORFEIT: _("Forfeited"), Outcome.ABORTED: _("Not played")}
    return labels.get(Outcome(game.outcome), "")
