"""Django's SMTP backend, with a deadline for the whole conversation.

`EMAIL_TIMEOUT` covers only one read, so a server that sends a byte now and then would never end.
"""

import smtplib
import socket
import threading
from contextlib import suppress

from django.conf import settings
from django.core.mail.backends import smtp


class _Connection(smtplib.SMTP):
    _deadline: tuple[threading.Timer, socket.socket] | None = None

    def _get_socket(self, host: str, port: int, timeout: float) -> socket.socket:
        plain: socket.socket = super()._get_socket(host, port, timeout)  # type: ignore[misc]
        # TLS takes the original over. Shutting down a duplicate ends the connection for both.
        duplicate = plain.dup()
        timer = threading.Timer(settings.MAIL_DEADLINE, _hang_up, [duplicate])
        timer.daemon = True
        timer.start()
        self._deadline = timer, duplicate
        return plain

    def close(self) -> None:
        super().close()
        if self._deadline:
            timer, duplicate = self._deadline
            timer.cancel()
            duplicate.close()


class _TlsConnection(smtplib.SMTP_SSL, _Connection):
    pass


def _hang_up(connection: socket.socket) -> None:
    with connection, suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _TlsConnection if self.use_ssl else _Connection
