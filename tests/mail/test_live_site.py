"""Mail from a running site."""

import re
from contextlib import closing

import httpx

from tests.mail.servers import MailServer, never_greeting
from tests.support.player import play_out
from tests.support.processes import wait_until


def ask_for_reset(site, address):
    token = "a" * 32
    headers = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
    with closing(httpx.Client(trust_env=False, timeout=20)) as browser:
        url = f"{site.url}/accounts/password/reset/"
        assert browser.post(url, data={"email": address}, headers=headers).status_code == 302


def test_a_reset_link_arrives_over_tls_and_is_in_no_log(own_site, tmp_path):
    with MailServer(tmp_path) as server:
        site = own_site(
            EMAIL_URL=server.url, SSL_CERT_FILE=server.authority_file, SPEEDTISCH_LOG_LEVEL="info"
        )
        site.player(email="ada@example.org")
        ask_for_reset(site, "ada@example.org")
        wait_until(lambda: server.mails, "the mail")
    link = re.search(r"http\S+", server.mails[0].get_content())[0]
    assert httpx.get(link, trust_env=False).headers["Location"].endswith("-set-password/")
    key = link.rstrip("/").rpartition("-")[2]
    assert not any(key in process.output() for process in site.webs + site.workers)


def test_a_server_that_never_greets_holds_up_no_page_computer_or_shutdown(own_site):
    with never_greeting() as port:
        site = own_site(EMAIL_URL=f"smtp://127.0.0.1:{port}", SPEEDTISCH_MAIL_TIMEOUT=600)
        ada = site.player(email="ada@example.org")
        for _ in range(15):
            ask_for_reset(site, "ada@example.org")
        tried = (
            "from lobby.mail.models import Mail; result = Mail.objects.filter(attempts=1).count()"
        )
        wait_until(lambda: site.python(tried) == 2, "both senders to hang")
        assert play_out(ada.open_table(), ada)["status"] == "finished"
        # A process that had to be killed ends with -9.
        assert {process.stop() for process in site.webs + site.workers} == {0}
