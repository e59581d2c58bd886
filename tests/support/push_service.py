"""A stand-in for a push service and its browser, on loopback. It decrypts by RFC 8291."""

import json
import secrets
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import trustme
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tests.support.processes import PATIENCE


class PushService:
    """`answers` holds the next ones: a status, (status, headers), "hang" or "trickle". Then 201."""

    def __init__(self, folder):
        authority, self.certificate = trustme.CA(), folder / "push.pem"
        authority.cert_pem.write_to_path(self.certificate)
        self.answers, self.requests, self.connections = [], [], 0
        self.closing = threading.Event()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.service = self
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(self.tls)
        self.host = f"127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def environment(self):
        """What a site needs to push here."""
        return {
            "DJANGO_SETTINGS_MODULE": "tests.inbox.settings",
            "SPEEDTISCH_URL": "https://speedtisch.example",
            "SPEEDTISCH_PUSH_HOSTS": self.host,
            "SSL_CERT_FILE": str(self.certificate),
        }

    def subscription(self, name="phone"):
        keys = {"p256dh": _spell(_point(self._key)), "auth": _spell(self._auth)}
        return {"endpoint": f"https://{self.host}/{name}", "expirationTime": None, "keys": keys}

    def opened(self, server_key):
        """The content of every push so far. Each must be signed by this key."""
        for _path, headers, _body in self.requests:
            assert headers["content-encoding"] == "aes128gcm"
            _check_signature(headers["authorization"], server_key)
        return [json.loads(self._decrypt(body)) for _path, _headers, body in self.requests]

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        secret = _derive(shared, self._auth, b"WebPush: info\0" + _point(self._key) + sender, 32)
        key = _derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class _Handler(BaseHTTPRequestHandler):
    def setup(self):
        self.server.service.connections += 1
        self.request = self.server.service.tls.wrap_socket(self.request, server_side=True)
        super().setup()

    def finish(self):
        super().finish()
        self.request.close()

    def do_POST(self):
        service = self.server.service
        body = self.rfile.read(int(self.headers["Content-Length"]))
        service.requests.append((self.path, self.headers, body))
        answer = service.answers.pop(0) if service.answers else 201
        if answer == "hang":
            service.closing.wait(PATIENCE)
        elif answer == "trickle":
            with suppress(OSError):
                for _ in range(PATIENCE * 10):
                    self.wfile.write(b"H")
                    if service.closing.wait(0.1):
                        break
        else:
            status, headers = answer if isinstance(answer, tuple) else (answer, {})
            self.send_response(status)
            for name, value in {**headers, "Content-Length": "0"}.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


def _check_signature(authorization, server_key):
    token, key = authorization.removeprefix("vapid t=").split(", k=")
    assert key == server_key
    signed, _, signature = token.rpartition(".")
    r, s = (int.from_bytes(_read(signature)[start : start + 32]) for start in (0, 32))
    _public_key(_read(key)).verify(
        utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    claims = json.loads(_read(signed.split(".")[1]))
    assert claims["aud"].startswith("https://127.0.0.1")
    assert claims["sub"].startswith("mailto:")
    assert 0 < claims["exp"] - time.time() <= 86_400


def _derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


def _point(private_key):
    formats = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    return private_key.public_key().public_bytes(*formats)


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _spell(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _read(text):
    return urlsafe_b64decode(text + "==")
