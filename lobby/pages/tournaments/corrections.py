"""Corrected results, as all can read them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from lobby.pages.tournaments import words
from lobby.tournaments.models import Correction
from lobby.tournaments.reading.overview import Overview


@dataclass(frozen=True)
class Told:
    round: str
    names: list[str]
    before: str
    after: str
    reason: str
    by: str
    at: datetime


def of(view: Overview) -> list[Told]:
    """The latest first."""
    told = []
    for round_ in view.rounds:
        for game in (it for it in round_.games if it.corrections):
            best = max(game.wins or [0])
            ranks = [1 if wins == best and wins else 2 for wins in game.wins or ()]
            earlier = [(it.before["scores"], it.before["ranks"]) for it in game.corrections]
            results = [_result(game.names, *it) for it in (*earlier, (game.scores, ranks))]
            name = words.round_name(view, round_.number)
            told += [
                Told(name, game.names, results[n], results[n + 1], it.reason, _by(it), it.at)
                for n, it in enumerate(game.corrections)
            ]
    return sorted(told, key=lambda it: it.at, reverse=True)


def _result(names: list[str], scores: Sequence[int] | None, ranks: Sequence[int] | None) -> str:
    figures = " : ".join(map(str, scores)) if scores else _("not played")
    winners = [name for name, rank in zip(names, ranks or (), strict=False) if rank == 1]
    if len(winners) != 1:
        return figures
    return _("%(result)s, won by %(name)s") % {"result": figures, "name": winners[0]}


def _by(correction: Correction) -> str:
    return _("Corrected by an admin") if correction.by_admin else _("Corrected by the organiser")
