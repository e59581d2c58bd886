"""The outbox against real mail servers on loopback. The tests run its jobs themselves."""

import importlib
import re

import pytest
from django.db import transaction
from django.test import Client

from lobby.accounts import erasure, reset_links
from lobby.jobs import queue
from lobby.mail import outbox
from lobby.mail.models import Mail
from speedtisch.settings import smtp as mail_settings
from tests.accounts.helpers import account, who
from tests.accounts.test_links import ask_for_reset, reset
from tests.mail.servers import MailServer, greeting_for_ever, never_greeting

pytestmark = pytest.mark.django_db


@pytest.fixture
def configure(settings, monkeypatch):
    """Applies what settings/smtp.py makes of an `EMAIL_URL`."""

    def apply(url):
        monkeypatch.setitem(mail_settings.env.ENVIRON, "EMAIL_URL", url)
        vars(mail_settings).update(EMAIL_USE_TLS=False, EMAIL_USE_SSL=False)
        for name, value in vars(importlib.reload(mail_settings)).items():
            if name.isupper() and "MAIL_" in name:
                setattr(settings, name, value)

    return apply


@pytest.fixture
def run_jobs(monkeypatch):
    """Runs the schedule, and twice over what it queues."""
    jobs = []
    monkeypatch.setattr(queue, "enqueue", lambda name, function, *args: jobs.append(args))

    def run():
        outbox.queue_due()
        for args in jobs * 2:
            outbox.deliver(*args)
        jobs.clear()

    return run


@pytest.fixture
def server(request, tmp_path, configure, monkeypatch):
    with MailServer(tmp_path, getattr(request, "param", "smtp+tls")) as server:
        monkeypatch.setenv("SSL_CERT_FILE", server.authority_file)
        configure(server.url)
        yield server


@pytest.fixture
def ada():
    return account(email="ada@example.org")


@pytest.mark.parametrize(("scheme", "port"), [("smtp", 25), ("smtp+tls", 587), ("smtp+ssl", 465)])
def test_each_scheme_has_its_usual_port(configure, settings, scheme, port):
    configure(f"{scheme}://me:secret@127.0.0.1")
    assert port == settings.EMAIL_PORT


@pytest.mark.parametrize("server", ["smtp+tls", "smtp+ssl"], indirect=True)
def test_a_job_sends_the_link_once_in_the_askers_language(client, ada, server, run_jobs):
    german = {"Accept-Language": "de"}
    Client().post("/accounts/password/reset/", {"email": ada.email}, headers=german)
    assert not server.mails
    run_jobs()
    (mail,) = server.mails
    assert (mail["To"], mail.get_content()[:10]) == (ada.email, "Hallo Ada,")
    reset(client, re.search(r"http://testserver(\S+)", mail.get_content())[1])
    assert (who(client), Mail.objects.count()) == ("Ada", 0)


def test_a_refused_mail_is_tried_again_and_its_link_is_kept_nowhere(
    client, ada, server, run_jobs, clock, caplog
):
    server.refusal = "451"
    ask_for_reset(ada.email)
    run_jobs()
    client.force_login(account("Boss", is_staff=True, is_superuser=True))
    front_page = client.get("/admin/").text
    assert "<b>1</b> Mails not sent yet: SMTPDataError 451" in front_page
    ours = [it.getMessage() for it in caplog.records if not it.name.startswith("mail.")]
    assert "SMTPDataError 451" in str(ours)
    assert "reset/key" not in f"{ours} {Mail.objects.values().get()} {front_page}"
    server.refusal = None
    run_jobs()
    assert not server.mails
    clock.advance(31)
    run_jobs()
    assert len(server.mails) == 1


def test_no_mail_goes_to_a_server_that_cannot_be_trusted(ada, server, run_jobs, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    ask_for_reset(ada.email)
    run_jobs()
    assert Mail.objects.get().last_failure.startswith("SSLCertVerificationError")


def test_a_mail_is_given_up_after_an_hour(ada, server, configure, run_jobs, clock, caplog):
    configure(server.url.replace("word", "wrong"))
    ask_for_reset(ada.email)
    run_jobs()
    clock.advance(3601)
    run_jobs()
    assert re.search(r"Gave up on the mail .*: SMTPAuthenticationError 535", caplog.text)
    assert (server.mails, Mail.objects.count()) == ([], 0)


def test_mail_that_nobody_can_or_should_get_is_dropped(ada, server, run_jobs):
    with transaction.atomic():
        outbox.send(reset_links.compose_mail, account("Cleo", email="c@example.org").pk, "")
        transaction.set_rollback(True)
    ask_for_reset(account("Bob", email="unknown@example.org").email)
    ask_for_reset(ada.email)
    erasure.erase(ada)
    assert Mail.objects.count() == 2
    run_jobs()
    assert (server.mails, Mail.objects.count()) == ([], 0)


@pytest.mark.parametrize(
    ("hanging", "timeout", "deadline"), [(never_greeting, 0.2, 30), (greeting_for_ever, 30, 0.3)]
)
def test_a_server_that_hangs_ends_the_job_and_keeps_the_mail(
    ada, configure, settings, run_jobs, hanging, timeout, deadline
):
    with hanging() as port:
        configure(f"smtp://127.0.0.1:{port}")
        settings.EMAIL_TIMEOUT, settings.MAIL_DEADLINE = timeout, deadline
        ask_for_reset(ada.email)
        run_jobs()
    mail = Mail.objects.get()
    assert mail.attempts == 1
    # A byte that arrives just after the deadline's hang-up resets the connection.
    assert re.match("SMTPServerDisconnected.*(timed out|reset)|SMTPConnectError", mail.last_failure)
    assert "2" * 200 not in mail.last_failure  # It has not waited for the greeting's end.
