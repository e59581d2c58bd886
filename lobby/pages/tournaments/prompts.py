"""The line that says what comes next, and the one button that does it."""

from dataclasses import dataclass

from django.urls import reverse

from lobby.tournaments.reading.overview import Overview


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    url: str
    is_link: bool = False
    round: int = 0


@dataclass(frozen=True)
class Prompt:
    code: str
    line: str
    detail: str = ""
    button: Button | None = None


def press(view: Overview, action: str, label: str, round_: int = 0) -> Button:
    url = reverse(f"tournament_{action}", args=[view.tournament.id])
    return Button(action, label, url, round=round_)


def link(view: Overview, page: str, label: str) -> Button:
    url = reverse(f"tournament_{page}", args=[view.tournament.id])
    return Button(page, label, url, is_link=True)
