"""Mail servers on loopback: a real one with TLS and a login, and ones that never answer."""

import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from email import message_from_bytes, policy

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.processes import free_port

USER, PASSWORD = "post@club.example", "pa$$/word"
QUOTED_LOGIN = "post%40club.example:pa%24%24%2Fword"


class MailServer:
    """Takes mail only over TLS and after a login. `refusal` is its reply to a whole mail."""

    def __init__(self, folder, scheme="smtp+tls"):
        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        self.authority_file = str(folder / "authority.pem")
        authority.cert_pem.write_to_path(self.authority_file)
        self.port, self.mails, self.refusal = free_port(), [], None
        self.url = f"{scheme}://{QUOTED_LOGIN}@127.0.0.1:{self.port}"
        tls = (
            {"tls_context": context, "require_starttls": True}
            if scheme == "smtp+tls"
            else {"ssl_context": context, "auth_require_tls": False}
        )
        self._controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="mail", authenticator=_check_login, **tls
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if not session.authenticated:
            return "530 Log in first"
        if address.startswith("unknown@"):
            return f"550 No mailbox {address}"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        mail = message_from_bytes(envelope.content, policy=policy.default)
        if self.refusal:
            # As spam filters do, it quotes what it dislikes.
            return f"{self.refusal} {' '.join(mail.get_content().split())!a}"
        self.mails.append(mail)
        return "250 OK"


def _check_login(server, session, envelope, mechanism, login):
    is_right = (login.login.decode(), login.password.decode()) == (USER, PASSWORD)
    return AuthResult(success=is_right, handled=False)


@contextmanager
def never_greeting():
    """Yields the port of a server whose connections open, and stay silent."""
    with socket.create_server(("127.0.0.1", 0), backlog=64) as listener:
        yield listener.getsockname()[1]


@contextmanager
def greeting_for_ever():
    """Yields the port of a server that sends its greeting a byte at a time, for 20 seconds."""
    stop = threading.Event()

    def drip():
        with suppress(OSError), listener.accept()[0] as connection:
            for _ in range(400):
                if stop.wait(0.05):
                    return
                connection.send(b"2")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(10)
        threading.Thread(target=drip, daemon=True).start()
        yield listener.getsockname()[1]
        stop.set()
