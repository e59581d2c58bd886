"""The parts of a tournament's pages that keep themselves fresh. None of them holds a text field."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils import timezone

from lobby import clock
from lobby.accounts.models import User
from lobby.errors import NotFound
from lobby.pages.tournaments import audiences, contents, overviews
from lobby.tournaments.duplicate import scorecard
from lobby.tournaments.reading import overview
from lobby.tournaments.reading.overview import Overview
from lobby.web.polled import Polled
from lobby.web.pushed import Part, Reader

NEWS = frozenset({"tournament"})
EVERY_SECONDS = 3
POLLED_EVERY_SECONDS = 5


@dataclass(frozen=True)
class Section:
    name: str
    context: Callable[[Overview, User | None], dict[str, Any]]
    audience: Callable[[Overview, int | None], Hashable] = audiences.everyone
    is_live: bool = False  # shows the scores of running games, which no hint announces

    @property
    def part(self) -> Part:
        return Part(
            f"tournament-{self.name}",
            self._render,
            self._revisions,
            person_news=NEWS,
            compared_every=EVERY_SECONDS,
            needs_a_tournament=True,
        )

    def polled(self, view: Overview, user: User | None) -> Polled:
        return Polled.of(
            reverse("tournament_part", args=[view.tournament.id, self.name]),
            POLLED_EVERY_SECONDS,
            f"tournaments/parts/{self.name}.html",
            {"view": view, "tournament": view.tournament, **self.context(view, user)},
            f"tournament-{self.name}",
        )

    def _render(self, reader: Reader, user: User | None) -> str:
        try:
            return self.polled(overviews.of(reader.tournament), user).content
        except NotFound:
            return ""

    def _revisions(self, readers: Sequence[Reader]) -> list[Hashable]:
        shared = {key: self._shared(key) for key in {reader.tournament for reader in readers}}

        def revision(reader: Reader) -> Hashable:
            common, view = shared[reader.tournament]
            audience = self.audience(view, reader.user_id) if view else None
            # The day counts, since a time is written with its date unless it is today's.
            day = timezone.localdate(clock.now(), reader.zone or timezone.get_default_timezone())
            return reader.tournament, common, reader.zone, day, audience

        return [revision(reader) for reader in readers]

    def _shared(self, tournament_id: str) -> tuple[Hashable, Overview | None]:
        try:
            revision, view = overviews.current(tournament_id)
        except NotFound:
            return None, None
        live = repr(overview.live(view)) if self.is_live else ""
        return hash((revision, live)), view


SECTIONS = {
    section.name: section
    for section in (
        Section("top", contents.top, audiences.by_step),
        Section("games", contents.games, audiences.organiser_apart, is_live=True),
        Section("deals", scorecard.context, audiences.each_alone),
        Section("standings", contents.standings),
        Section("about", contents.about, audiences.by_entry),
        Section("cross", contents.cross),
        Section("projector", contents.projector, is_live=True),
    )
}
PARTS = tuple(section.part for section in SECTIONS.values())
