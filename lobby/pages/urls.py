from django.urls import include, path, register_converter
from django.urls.converters import SlugConverter

from lobby.contract import games
from lobby.pages import (
    awaiting,
    bonus,
    catalogue,
    hall,
    invitation,
    kept_seats,
    listings,
    one_device,
    onlookers,
    quick,
    reading,
    themes,
    webapp,
)
from lobby.pages.inbox.choices import set_language


class GameConverter(SlugConverter):
    """Matches the slug of a registered game."""

    def to_python(self, value: str) -> str:
        if value not in games():
            raise ValueError(value)
        return value


register_converter(GameConverter, "game")

urlpatterns = [
    path("", hall.front, name="front"),
    path("imprint/", reading.imprint, name="imprint"),
    path("privacy/", reading.privacy, name="privacy"),
    path("catalogue.js", catalogue.catalogue, name="catalogue"),
    path("language/", set_language, name="set_language"),
    path("theme/", themes.choose, name="set_theme"),
    path("bonus/", bonus.claim, name="claim_bonus"),
    path("awaiting/", awaiting.poll, name="awaiting"),
    path("online/", listings.poll_online, name="online"),
    path("manifest.webmanifest", webapp.manifest, name="manifest"),
    path("worker.js", webapp.service_worker, name="service_worker"),
    path("offline/", webapp.offline, name="offline"),
    path("invitations/<slug:table_id>/", invitation.sit_down, name="sit_down"),
    path("invitations/<slug:table_id>/watch/", onlookers.watch, name="watch"),
    path("invitations/<slug:table_id>/take/", kept_seats.take, name="take_seat"),
    path("invitations/<slug:table_id>/decline/", kept_seats.decline, name="decline_seat"),
    path("", include("lobby.pages.challenges.urls")),
    path("quick/<slug:table_id>/", quick.wait, name="quick_wait"),
    path("quick/<slug:table_id>/computers/", quick.take_computers, name="quick_computers"),
    path("quick/<slug:table_id>/cancel/", quick.cancel, name="quick_cancel"),
    path("", include("lobby.pages.tournaments.urls")),
    path("<game:slug>/", hall.hall, name="hall"),
    path("<game:slug>/local/", one_device.new_table, name="local_table"),
    path("<game:slug>/play/", hall.play_now, name="play_now"),
    path("<game:slug>/quick/", quick.seek, name="quick_game"),
    path("<game:slug>/rules/", reading.rules, name="rules"),
    path("<game:slug>/tables/", listings.poll_tables, name="hall_tables"),
]
