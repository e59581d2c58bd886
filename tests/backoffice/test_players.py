from uuid import uuid4

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from lobby.accounts.models import User
from lobby.backoffice.base import address_of
from lobby.bus import publish
from lobby.chat import actions as chat
from lobby.chat.models import Line, Report
from lobby.taler import ledger
from tests.accounts.helpers import account, log_in, who
from tests.backoffice.helpers import action_url, found, moderator
from tests.tables.helpers import audit, balances, people, person, refused, running

pytestmark = pytest.mark.usefixtures("boss")


def test_players_are_found_by_any_spelling_of_their_name_or_by_address(client):
    user = account("Jürgen Groß", email="jg@example.org")
    for term in ("JÜRGEN", " gross ", "JG@example"):
        assert found(client, User, q=term) == [user]


def test_a_correction_is_booked_once_with_its_reason_and_its_admin(client, boss):
    user, form = person(), {"amount": -120, "reason": "A fault of ours", "key": uuid4()}
    assert client.post(action_url(user, "correct"), form).status_code == 302
    assert client.post(action_url(user, "correct"), form).status_code == 409
    assert balances(user) == [380]
    latest = ledger.statement(user.pk).first()
    assert (latest.reason, latest.admin_id) == ("A fault of ours", boss.pk)
    audit()


@pytest.mark.parametrize(
    ("amount", "reason"), [(10, " "), (0, "Why"), (-501, "Why"), ("ten", "Why"), (10**20, "Why")]
)
def test_a_bad_correction_is_refused_and_moves_nothing(client, amount, reason):
    user = person()
    page = client.post(
        action_url(user, "correct"), {"amount": amount, "reason": reason, "key": uuid4()}
    )
    assert page.context["form"].errors
    assert balances(user) == [500]


def test_an_action_asks_first(client):
    user = person()
    assert client.get(action_url(user, "ban")).status_code == 200
    assert User.objects.get(pk=user.pk).is_active


def test_silence_stops_the_chat_for_its_time(client, clock):
    user, other = people(2)
    at = running(user, other)
    client.post(action_url(user, "silence"), {"hours": 1})
    assert found(client, User, standing="silenced") == [user]
    with refused("silenced"):
        chat.say(at.id, user.pk, "Hello")
    clock.advance(3601)
    chat.say(at.id, user.pk, "Hello")


def test_a_ban_logs_out_and_closes_sockets_until_it_is_lifted(
    client, monkeypatch, django_capture_on_commit_callbacks
):
    user, theirs, closed = account(), Client(), []
    log_in(theirs)
    monkeypatch.setattr(publish, "log_out", closed.append)
    with django_capture_on_commit_callbacks(execute=True):
        client.post(action_url(user, "ban"))
    assert (who(theirs), closed) == ("", [user.pk])
    client.post(action_url(user, "lift-ban"))
    log_in(theirs)
    assert who(theirs) == "Ada"


def test_an_admin_cannot_lock_themselves_out(client, boss):
    for name in ("ban", "erase"):
        client.post(action_url(boss, name))
    client.post(address_of(boss), {"username": boss.username})
    assert list(User.objects.admins()) == [boss]


def test_a_reset_link_works_once_and_is_not_kept(client):
    user, theirs = account(), Client()
    link = client.post(action_url(user, "reset")).context["link"]
    form = theirs.get(link).url
    theirs.post(form, {"password1": "new olive 77", "password2": "new olive 77"})
    assert User.objects.get(pk=user.pk).check_password("new olive 77")
    assert Client().get(link).context["token_fail"]
    assert LogEntry.objects.get().change_message == "A reset link was made."


def test_a_moderator_can_neither_take_over_an_admin_nor_promote_anyone(client, boss):
    user = person()
    client.force_login(moderator("change_user", "view_user"))
    assert client.post(action_url(boss, "reset")).status_code == 302
    assert client.post(address_of(boss), {"username": "Mine"}).status_code == 403
    assert client.post(action_url(user, "correct")).status_code == 403
    client.post(address_of(user), {"username": "Renamed", "is_superuser": "on", "is_staff": "on"})
    user.refresh_from_db()
    assert (user.username, user.is_staff, user.is_superuser) == ("Renamed", False, False)


def test_a_name_that_is_taken_is_refused(client):
    account("Ada")
    assert client.post(address_of(person()), {"username": "ADA"}).context["errors"]


@pytest.mark.parametrize("guest", [False, True])
def test_a_deleted_account_leaves_no_name_in_the_history(client, guest):
    user = account("Ada", is_guest=guest)
    client.post(action_url(user, "ban"))
    assert client.post(action_url(user, "erase"), follow=True).status_code == 200
    assert not User.objects.named("Ada").exists()
    assert set(LogEntry.objects.values_list("object_repr", flat=True)) == {f"#{user.pk}"}


def test_a_report_shows_its_conversation_as_text_and_is_settled_by_a_sanction(client):
    writer, *readers = people(3)
    at = running(writer, *readers)
    chat.say(at.id, readers[0].pk, "Good luck")
    chat.say(at.id, writer.pk, "<i>rude</i>")
    for reader in readers:
        chat.report(at.id, reader.pk, Line.objects.last().pk, "Rude")
    report = found(client, Report, handled__exact=0)[0]
    page = client.get(address_of(report)).text
    assert "Good luck" in page
    assert "&lt;i&gt;rude" in page
    assert "<i>" not in page
    client.post(action_url(report, "silence"), {"hours": 24})
    assert User.objects.get(pk=writer.pk).silenced_until
    assert found(client, Report, handled__exact=0) == []


def test_reports_are_marked_as_handled_from_their_list(client):
    writer, reader = people(2)
    at = running(writer, reader)
    chat.say(at.id, writer.pk, "Hello")
    chat.report(at.id, reader.pk, Line.objects.get().pk)
    form = {"action": "mark_handled", "_selected_action": Report.objects.get().pk}
    client.post("/admin/chat/report/", form)
    assert Report.objects.get().handled
