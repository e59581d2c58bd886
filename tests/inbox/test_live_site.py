"""Delivery on a running site, whose services hang and whose processes are killed."""

import re

from tests.browser.table.helpers import current, until_turn_of
from tests.mail.servers import never_greeting
from tests.support.needs import on_both_set_ups
from tests.support.player import http
from tests.support.processes import wait_until
from tests.support.push_service import PushService

TAKE_PUSH_AND_MAIL = """
    from lobby.accounts.models import User
    from lobby.inbox import mail_links, push, subscriptions
    subscriptions.subscribe(user_id, subscription)
    mail_links.confirm(mail_links.confirmation_key(User.objects.get(pk=user_id)), "")
    result = push.server_key().for_browsers
"""
MAIL_HAS_BEGUN = """
    from lobby.inbox.models import Preferences
    result = Preferences.objects.filter(mailed_at__gt=0).exists()
"""
ON_THEIR_WAY = "from lobby.inbox.models import Delivery; result = Delivery.objects.count()"


def imported(site):
    """The top-level packages that the site's processes have loaded."""
    output = "".join(process.output() for process in site.webs + site.workers)
    return set(re.findall(r"(?m)^import time:.*\| +(\w+)$", output))


def pass_time_until(site, seconds, condition, what):
    wait_until(lambda: http.get(f"{site.url}/healthz").json()["jobs"], "jobs to run")
    site.clock.advance(seconds)
    wait_until(condition, what)


def move_until_called(site, ada, bob):
    """A slow table at which Ada has moved, and which has since called Bob."""
    table = ada.open_table(mode="people", days=7, options={"players": 2})
    bob.post(f"tables/{table['id']}/join")
    for player, other in [(ada, bob), (bob, ada)]:
        until_turn_of(player, table, other)

    def is_called():
        return any(notice["table"] == table["id"] for notice in bob.get("inbox")["notices"])

    pass_time_until(site, 150, is_called, "the notice")
    return table["id"]


@on_both_set_ups
def test_services_that_hang_delay_no_play_and_a_kill_loses_no_notice(own_site, tmp_path):
    with PushService(tmp_path) as service, never_greeting() as port:
        site = own_site(
            **service.environment,
            EMAIL_URL=f"smtp://127.0.0.1:{port}",
            SPEEDTISCH_MAIL_TIMEOUT=600,
            SPEEDTISCH_PUSH_TIMEOUT=600,
            PYTHONPROFILEIMPORTTIME=1,
        )
        ada, bob = site.player(), site.player(email="bob@example.org")
        key = site.python(TAKE_PUSH_AND_MAIL, user_id=bob.id, subscription=service.subscription())
        assert ada.get("inbox")["notices"] == []
        assert imported(site) & {"django", "webpush", "networkx"} == {"django"}

        service.answers = ["hang"]
        first = move_until_called(site, ada, bob)
        wait_until(lambda: service.requests and site.python(MAIL_HAS_BEGUN), "both to hang")
        second = move_until_called(site, ada, bob)
        timed = ada.table_for(site.player(), clock=30)
        pass_time_until(site, 45, lambda: current(ada, timed)["seq"] > timed["seq"], "a timeout")
        assert (len(service.requests), site.python(ON_THEIR_WAY)) == (1, 4)

        site.environment["EMAIL_URL"] = f"filemail:///{tmp_path / 'mails'}"
        site.restart()
        pass_time_until(site, 3600, lambda: site.python(ON_THEIR_WAY) == 0, "all to arrive")

    paths = [f"/tables/{table_id}/" for table_id in (first, first, second)]
    assert sorted(push["path"] for push in service.opened(key)) == sorted(paths)
    [mail] = (tmp_path / "mails").iterdir()
    assert all(f"https://speedtisch.example{path}" in mail.read_text() for path in paths)
    assert [notice["table"] for notice in bob.get("inbox")["notices"]] == [second, first]
