"""A relay on loopback between a browser and a site, which counts bytes and can be cut."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


class Wire(ThreadingTCPServer):
    """It sees what the browser's own tools miss, such as a service worker's requests."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.target = ("127.0.0.1", urlsplit(site.url).port)
        self.down, self.up, self.connections = [], [], []
        self.is_cut = False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        self.shutdown()
        self.server_close()

    def cut(self):
        self.is_cut = True
        for connection in self.connections:
            _hang_up(connection)

    def mend(self):
        self.is_cut = False


class _Relay(BaseRequestHandler):
    def handle(self):
        wire, browser = self.server, self.request
        wire.connections.append(browser)
        if wire.is_cut:
            return
        with socket.create_connection(wire.target) as site:
            for end in (browser, site):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=_carry, args=[browser, site, wire.up], daemon=True).start()
            _carry(site, browser, wire.down)


def _carry(source, sink, sizes):
    with suppress(OSError):
        while chunk := source.recv(65_536):
            sizes.append(len(chunk))
            sink.sendall(chunk)
    _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
