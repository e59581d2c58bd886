import html
import re

from django.utils.html import strip_tags

from lobby.tables.core import store
from lobby.tables.core.setup import Setup
from lobby.tournaments.actions import entering, founding
from lobby.tournaments.core.plans import Plan
from lobby.tournaments.reading import overview
from tests.tables.helpers import At, run_what_is_due

SLOW = Setup("tiny", "people", {"short": True}, days=3)
LIVE = Setup("tiny", "people", {"short": True})


def founded(organiser, entrants=(), table=SLOW, form="swiss", name="Cup", **settings):
    tournament = founding.create(organiser, Plan(name, table, form, **settings))
    for entrant in entrants:
        entering.join(tournament.id, entrant)
    return tournament


def games(tournament):
    return overview.of(tournament.id).rounds[-1].games


def play_round(tournament):
    """Whoever goes first wins 21 : 0."""
    run_what_is_due()
    for game in games(tournament):
        if not game.is_over:
            At(store.fetch(game.table_id)).play_out(game.entrants[0].user)


def press(client, tournament, button, **fields):
    """The page to which the button leads."""
    return client.post(f"{tournament.get_absolute_url()}{button}/", fields, follow=True)


def text(response):
    return re.sub(r"\s+", " ", html.unescape(strip_tags(response.content.decode())))
