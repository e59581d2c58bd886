"""The settings say why push or mail is off, and keep what they do not offer."""

import pytest

from lobby.inbox import mail_links, preferences
from lobby.inbox.models import Kind


def test_a_plain_site_says_why_both_are_off(reader, client):
    page = client.get("/inbox/settings/").text
    assert "Push needs HTTPS" in page
    assert "no mail server" in page
    assert page.count(" disabled>") == 2 * len(Kind)
    assert client.post("/inbox/mail/confirm/").status_code == 409


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"is_guest": True, "email": ""}, "Mail needs an account"),
        ({"email": ""}, "has no e-mail address"),
        ({}, "once you have confirmed it"),
    ],
)
def test_it_says_what_mail_still_needs(reader, client, settings, fields, words):
    settings.MAIL_ENABLED = True
    type(reader).objects.filter(pk=reader.pk).update(**fields)
    assert words in client.get("/inbox/settings/").text


def test_saving_changes_only_the_channels_that_were_offered(reader, client, settings):
    settings.MAIL_ENABLED = settings.PUSH_ENABLED = True
    client.post("/inbox/settings/save/", {"channel": ["push", "fax"], "push": ["reminder", "x"]})
    assert preferences.of(reader.pk).turned_off == {
        "push": ["game_over", "invitation", "tournament", "your_turn"]
    }
    mail_links.confirm(mail_links.confirmation_key(reader), "")
    page = client.get("/inbox/settings/").text
    assert (page.count(" checked>"), "at most once an hour" in page) == (1 + len(Kind), True)
