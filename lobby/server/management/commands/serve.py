import io
import socket
from argparse import ArgumentParser
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from django.utils.module_loading import import_string

from lobby.accounts import first_admin
from lobby.contract import cores
from lobby.records import masters
from lobby.server import preflight
from lobby.web import address

MIGRATION_LOCK = 0x5BEED
EVERYWHERE = "0.0.0.0"
EVERYWHERE_V6 = "::"  # IPv6 only


class Command(BaseCommand):
    help = "Migrates, serves the site and prints its address. With no REDIS_URL it runs the jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--lan", action="store_true", help="open to your whole network")

    def handle(self, *args: Any, host: str | None, port: int, lan: bool, **options: Any) -> None:
        host = host or (EVERYWHERE if lan else "127.0.0.1")
        listener = _listen(host, port)
        port = listener.getsockname()[1]
        preflight.check_database()
        with preflight.in_one_line():
            _migrate()
            admin_path = first_admin.link_path()
        connection.close()
        _raise_open_file_limit()

        name = own_name(host)
        settings.ALLOWED_HOSTS.append(name)
        url = settings.PUBLIC_URL or f"http://{name}:{port}"
        application = import_string(settings.ASGI_APPLICATION)
        self.stdout.write(f"Speedtisch is at {url}/")
        if not cores.can_compile():
            self.stdout.write(f"It runs without its strongest computer: {masters.why_absent()}.")
        if lan or host in (EVERYWHERE, EVERYWHERE_V6):
            _allow_network_names(listener.getsockname()[0])
        if lan:
            self.tell_lan(port, listener.getsockname()[0])
        elif not settings.PUBLIC_URL:
            self.stdout.write("To play with others on your network, start with --lan.")
        if admin_path:
            self.stdout.write(f"No admin exists yet. This link makes one, once: {url}{admin_path}")
        self.stdout.flush()
        # Importing daphne's server installs Twisted's reactor, which only this command wants.
        from lobby.server import daphne_server

        daphne_server.run(application, listener)

    def tell_lan(self, port: int, bound: str = EVERYWHERE) -> None:
        urls = [f"http://{name}:{port}" for name in _network_names(bound)]
        if not urls:
            self.stdout.write("It listens on no network address, so only this machine can play.")
            return
        address.announce_lan(urls[0])
        self.stdout.write(f"On your network: {' or '.join(f'{url}/' for url in urls)}")
        code = io.StringIO()
        segno.make_qr(f"{urls[0]}/").terminal(code, compact=True, border=2)
        with suppress(UnicodeEncodeError):
            self.stdout.write(code.getvalue())


def own_name(host: str) -> str:
    """The name by which this machine reaches a server that listens on `host`."""
    return address.in_url({EVERYWHERE: "127.0.0.1", EVERYWHERE_V6: "::1"}.get(host, host))


def _network_names(bound: str) -> list[str]:
    """The names by which other machines reach a server that listens on this IP address."""
    if bound == EVERYWHERE:
        return address.lan_addresses()
    ips = address.lan_addresses(6) if bound == EVERYWHERE_V6 else [bound]
    return [address.in_url(ip) for ip in ips if not ip_address(ip).is_loopback]


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, OverflowError) as error:
        hint = "Choose another with --host or --port."
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. {hint}") from error
    # Sockets inherit this. Without it, the second of two quick messages waits up to 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setblocking(False)
    return listener


def _migrate() -> None:
    if connection.vendor != "postgresql":
        call_command("migrate", verbosity=0, interactive=False)
        return
    # Web processes that start together take turns.
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", verbosity=0, interactive=False)
        cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def _allow_network_names(bound: str) -> None:
    own = socket.gethostname()
    settings.ALLOWED_HOSTS += [*_network_names(bound), own, f"{own}.local"]
    # A router may give this machine any name. But links in mails must not follow a forged one.
    if not settings.PUBLIC_URL and not settings.MAIL_ENABLED:
        settings.ALLOWED_HOSTS.append("*")


def _raise_open_file_limit() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))
