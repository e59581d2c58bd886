"""Until the close, nothing tells an entrant of a draw that they have not met themselves.

Ada's tables are marked: their draws, moves, events and state all say MARK. Ben, who is her friend,
the organiser and an admin, then asks every route of the site. One that reads her game shows the
mark, or fails on it.
"""

import itertools
import json
import re

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.test import RequestFactory
from django.urls import get_resolver

from lobby import clock as site_clock
from lobby import deal as dealer
from lobby.accounts import export, tokens
from lobby.inbox import notices, wording
from lobby.live import admission, requests
from lobby.pages.pushed_parts import PARTS
from lobby.pages.tournaments.parts import SECTIONS
from lobby.review import actions as review
from lobby.review.play_on import play_on
from lobby.tables.actions import advice, rematch
from lobby.tables.core import messages
from lobby.tables.models import Table
from lobby.tables.reading import history
from lobby.tournaments.actions import closing
from lobby.tournaments.duplicate import duels
from lobby.tournaments.duplicate.models import Deal
from lobby.web.pushed import Reader
from tests.tables.helpers import people, person, refused
from tests.tournaments.duplicate.helpers import befriend, begin, duplicate, finish

MARK = "MARKED-DRAW"
PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")


class Scene:
    """Ada has finished the first of three deals, and is playing the second."""

    def __init__(self):
        self.ada, self.ben = person(), person(is_staff=True, is_superuser=True)
        befriend(self.ada, self.ben)
        self.cup = duplicate(self.ben, self.ada, self.ben, deals=3)
        self.tables = [finish(self.cup, self.ada).id, begin(self.cup, self.ada).id]
        for table in Table.objects.all():
            table.rows.update(draws=[MARK], events=[{"type": MARK}], move={"do": MARK})
            state = json.dumps({**json.loads(table.state), "card": MARK})
            marked = {"state": state, "last_failure": MARK, "seq": table.seq + 1}
            Table.objects.filter(pk=table.pk).update(**marked)
        secrets = list(Deal.objects.values_list("secret", flat=True))
        seeds = [dealer.seed_of(bytes.fromhex(secret), []).hex() for secret in secrets]
        self.tells = [MARK, *secrets, *seeds]

    def leaking(self, shown):
        return {where for where, text in shown.items() if any(it in text for it in self.tells)}

    def paths(self):
        """Every route, with each value that could lead it to Ada's games."""
        for _view, pattern, *_names in extract_views_from_urlpatterns(get_resolver().url_patterns):
            route = simplify_regex(pattern)
            choices = [self._values(route, *found) for found in PARAMETER.findall(route)]
            for values in itertools.product(*choices):
                yield PARAMETER.sub("{}", route).format(*values)

    def _values(self, route, converter, name):
        if name == "object_id":
            known = {
                "tables/table": self.tables,
                "/tournament/": [self.cup],
                "/user/": [self.ada.pk],
            }
            return next((values for part, values in known.items() if part in route), [])
        if route.startswith("/admin/"):
            return [0, 1] if name == "queue_index" else []
        by_name = {"table": self.tables, "tournament": [self.cup], "number": [1, 2]}
        by_name |= {"slug": ["tiny"], "game": ["tiny"], "name": list(SECTIONS)}
        other = [self.ada.pk] if converter == "int" else [self.tables[0], self.cup]
        return next((values for part, values in by_name.items() if part in name), other)

    def ask(self, client, user, paths, method="GET"):
        headers = {"Authorization": f"Bearer {tokens.issue(user, 'test')}"} if user else {}
        client.force_login(user) if user else client.logout()
        answers = {path: client.generic(method, path, headers=headers) for path in paths}
        return {
            path: answer.getvalue().decode(errors="replace") for path, answer in answers.items()
        }


@pytest.fixture
def scene(settings):
    settings.RATE_LIMITS = False
    return Scene()


def test_no_route_shows_a_draw_a_secret_or_a_seed(scene, client, sampled):
    # The health check reads no table, and its thread would keep a connection to the test database.
    paths = [path for path in scene.paths() if path != "/healthz"]
    of_tables = [path for path in paths if any(table in path for table in scene.tables)]
    finished = scene.tables[0]
    wanted = {
        *(f"/tables/{finished}/{part}/" for part in ("replay", "frames", "review", "play-on")),
        f"/api/v1/tables/{finished}/record",
        f"/api/v1/tournaments/{scene.cup}",
        f"/tournaments/{scene.cup}/deals/1/",
        f"/admin/tables/table/{finished}/log/",
        f"/players/{scene.ada.pk}/",
    }
    assert wanted <= set(paths)
    posted = sampled([path for path in of_tables if not path.startswith("/admin/")])

    assert scene.leaking(scene.ask(client, scene.ben, sampled(paths))) == set()
    assert scene.leaking(scene.ask(client, scene.ben, posted, "POST")) == set()
    assert scene.leaking(scene.ask(client, None, posted)) == set()


def test_the_same_questions_find_the_mark_and_the_secrets_once_it_is_over(scene, client):
    table = scene.tables[0]
    paths = {
        f"/tournaments/{scene.cup}/",
        f"/tables/{table}/record/",
        f"/api/v1/tables/{table}/record",
        f"/api/v1/tables/{scene.tables[1]}",
        f"/admin/tables/table/{table}/log/",
        f"/admin/tables/table/{table}/change/",
    }
    closing.call_off(scene.cup, scene.ben)
    assert scene.leaking(scene.ask(client, scene.ben, paths)) == paths


def test_no_socket_pushed_part_notice_or_download_shows_one(scene):
    ben, token = scene.ben, tokens.issue(scene.ben, "test")
    opening = RequestFactory().get("/", headers={"Authorization": f"Bearer {token}"})
    for table_id in scene.tables:
        with refused("sealed"):
            admission.admit(opening, table_id)
        with refused("not_seated"):
            requests.perform(requests.Act("advice"), table_id, ben.pk)

    duels.send(scene.tables[0], scene.ada, [ben.pk], 3)
    reader = Reader(ben.pk, "en", None, hall="tiny", table=scene.tables[1], tournament=scene.cup)
    shown = {part.name: part.render(reader, ben) for part in PARTS}
    shown["notices"] = str([(wording.of(notice), notice.facts) for notice in notices.of(ben.pk)])
    shown["download"] = json.dumps(export.data_of(ben), default=str)
    assert "remote duel" in shown["notices"]
    assert scene.leaking(shown) == set()


def test_your_own_attempt_has_no_advice_review_playing_on_rematch_or_secret(client):
    ada, ben = people(2)
    cup = duplicate(ada, ada, ben, deals=2)
    done, running = finish(cup, ada), begin(cup, ada)
    with refused("no_advice"):
        advice.advise(running.id, ada.pk)
    with refused("sealed"):
        review.request(done.id, ada.pk)
    with refused("sealed"):
        play_on(done.id, ada, 1)
    with refused("no_rematch"):
        rematch.rematch(done.id, ada)
    client.force_login(ada)
    assert client.get(f"/tables/{done.id}/deal/").json()["error"] == "sealed"
    assert client.get(f"/tables/{done.id}/record/").json()["deal"] == {"hash": done.table.deal_hash}
    assert done.table.secret not in json.dumps(export.data_of(ada), default=str)


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_what_your_table_tells_you_does_not_depend_on_the_coming_draws(game):
    ada, ben = people(2)
    at = begin(duplicate(ada, ada, ben, game=game), ada)
    at.move()
    table, other = at.table, at.table
    other.secret = dealer.new_secret().hex()

    def told(table):
        snapshot = messages.snapshot(table, site_clock.seconds())
        return {**snapshot, "deal_hash": None}, {**history.record(table), "deal": None}

    assert told(table) == told(other)
    assert len(history.record(table)["draws"]) == table.drawn
