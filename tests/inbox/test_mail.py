"""Mail goes only to a confirmed address, at most once an hour, and ends in one click."""

import re
from email import message_from_bytes, policy

import pytest
from django.test import Client

from lobby.accounts import actions
from lobby.inbox import delivery, mail_links, notices, preferences
from lobby.inbox.models import Channel, Delivery, Kind
from tests.inbox.helpers import deliver, tell
from tests.mail.servers import never_greeting
from tests.tables.helpers import person

HOUR = 3600


@pytest.fixture(autouse=True)
def _mail_is_on(db, settings, clock):
    settings.MAIL_ENABLED = True


@pytest.fixture
def ada(reader):
    return mail_links.confirm(mail_links.confirmation_key(reader), "http://testserver")


def last_link(mail):
    return re.findall(r"http://testserver(\S+)", mail.body)[-1]


def mails_after(mailoutbox, user, *titles):
    mailoutbox.clear()
    for title in titles:
        tell(user, title)
    deliver()
    return [mail.subject for mail in mailoutbox]


def test_an_address_gets_notices_once_its_links_button_is_pressed(reader, client, mailoutbox):
    client.post("/inbox/mail/confirm/")
    link, elsewhere = last_link(mailoutbox[0]), Client()
    assert "Confirm the address" in elsewhere.get(link).text
    assert mails_after(mailoutbox, reader, "Too early") == []
    assert "can now go to ada@example.org" in elsewhere.post(link).text
    assert mails_after(mailoutbox, reader, "Hello") == ["Hello"]
    assert mailoutbox[0].to == ["ada@example.org"]
    assert "http://testserver/one/" in mailoutbox[0].body


def test_a_link_that_is_old_altered_or_for_another_purpose_confirms_nothing(reader, client, clock):
    good = mail_links.confirmation_key(reader)
    for key in (good[:-1], "ä", mail_links.ending_key(reader)):
        assert client.post(f"/inbox/mail/confirm/{key}/").status_code == 404
    clock.advance(3 * 86_400 + 1)
    assert client.post(f"/inbox/mail/confirm/{good}/").status_code == 404
    assert not preferences.of(reader.pk).confirmed_address


def test_a_new_address_must_be_confirmed_anew(ada, client, mailoutbox):
    earlier = mail_links.confirmation_key(ada)
    tell(ada)
    actions.set_email(ada, "stranger@example.org")
    assert client.post(f"/inbox/mail/confirm/{earlier}/").status_code == 404
    assert mails_after(mailoutbox, ada, "Hello") == []
    assert preferences.of(ada.pk).confirmed_address == ""


def test_nobody_can_flood_an_address_with_links(client, mailoutbox, monkeypatch):
    monkeypatch.setattr("lobby.limits._window", lambda seconds: 0)
    for _ in range(6):
        client.force_login(person(email="stranger@example.org"))
        answer = client.post("/inbox/mail/confirm/")
    assert (answer.status_code, len(mailoutbox)) == (429, 5)


def test_what_comes_within_the_hour_goes_in_one_mail_unless_it_is_read(ada, mailoutbox, clock):
    assert mails_after(mailoutbox, ada, "First") == ["First"]
    tell(ada, "Dealt with", "other")
    clock.advance(HOUR - 30)
    assert mails_after(mailoutbox, ada, "Second", "Third") == []
    notices.settle("other", Kind.values)
    clock.advance(30)
    assert mails_after(mailoutbox, ada) == ["Third, and 1 more notice"]
    assert re.findall("First|Second|Third|Dealt", mailoutbox[0].body) == ["Third", "Second"]
    assert not Delivery.objects.exists()


def test_a_mail_is_in_its_readers_language_and_has_only_the_kinds_they_want(ada, mailoutbox):
    preferences.note_locale(ada.pk, "de")
    preferences.choose(ada.pk, Channel.MAIL, [Kind.YOUR_TURN])
    tell(ada, "Unwanted", kind=Kind.REMINDER)
    assert mails_after(mailoutbox, ada, "Wanted") == ["Wanted"]
    assert mailoutbox[0].body.startswith(f"Hallo {ada.username},")


def test_a_name_stays_text_in_the_subject(ada, mailoutbox):
    mails_after(mailoutbox, ada, "<b>Zoë\r\nBcc: eve@example.org\u2028=?utf-8?q?=0A?=")
    sent = message_from_bytes(mailoutbox[0].message().as_bytes(), policy=policy.default)
    assert sent["Subject"].strip() == "<b>Zoë Bcc: eve@example.org = ?utf-8?q?=0A?="
    assert sent["Bcc"] is None


@pytest.mark.parametrize("by_the_mail_program", [False, True])
def test_one_click_ends_the_mails_with_no_login(ada, mailoutbox, clock, by_the_mail_program):
    mails_after(mailoutbox, ada, "Hello")
    link, elsewhere = last_link(mailoutbox[0]), Client(enforce_csrf_checks=True)
    sent = message_from_bytes(mailoutbox[0].message().as_bytes(), policy=policy.default)
    assert sent["List-Unsubscribe"].strip() == f"<http://testserver{link}>"
    tell(ada, "On its way")
    elsewhere.head(link)
    assert preferences.of(ada.pk).wants(Channel.MAIL, Kind.YOUR_TURN)
    form = dict([sent["List-Unsubscribe-Post"].split("=")])
    answer = elsewhere.post(link, form) if by_the_mail_program else elsewhere.get(link)
    assert "no more notices by mail" in answer.text
    clock.advance(HOUR)
    assert mails_after(mailoutbox, ada, "Again") == []


def test_a_mail_server_that_hangs_costs_an_attempt_and_not_the_hour(
    ada, mailoutbox, settings, clock
):
    working = settings.EMAIL_BACKEND
    with never_greeting() as port:
        settings.EMAIL_BACKEND, settings.EMAIL_TIMEOUT = "lobby.mail.smtp.EmailBackend", 0.1
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", port
        mails_after(mailoutbox, ada, "Hello")
    assert "timed out" in delivery.undelivered().get().error
    settings.EMAIL_BACKEND = working
    clock.advance(delivery.WAITS[0])
    assert mails_after(mailoutbox, ada) == ["Hello"]
