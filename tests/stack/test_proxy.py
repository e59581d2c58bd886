"""deploy/nginx.conf, with only its ports and paths changed, in front of two web processes."""

import json
import re
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager, suppress

import httpx
import pytest
from websockets.sync.client import connect

from scripts.tools import programs
from tests.support.needs import need
from tests.support.player import http, receive
from tests.support.processes import PATIENCE, ROOT, Process, free_port
from tests.support.site import PASSWORD, Site

FRAME = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http { access_log off; %s %s }
"""
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(site, plain, secure):
    folder = site.folder
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1"
    certify += " -addext subjectAltName=IP:127.0.0.1,IP:::1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    example = (ROOT / "deploy" / "nginx.conf").read_text()
    for given, ours in {
        "127.0.0.1:8000": site.urls[0].removeprefix("http://"),
        "127.0.0.1:8001": site.urls[1].removeprefix("http://"),
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "listen [::]:80": f"listen [::1]:{plain}" if has_ipv6() else "#",
        "listen [::]:443": f"listen [::1]:{secure}" if has_ipv6() else "#",
        "/etc/letsencrypt/live/speedtisch.example": str(folder),
    }.items():
        assert given in example
        example = example.replace(given, ours)
    paths = " ".join(f"{name}_temp_path {name};" for name in TEMPORARY)
    (folder / "nginx.conf").write_text(FRAME % (paths, example))
    command = [programs.find("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]
    process = Process(command, folder / "nginx.log")
    process.start()
    try:
        process.wait_for(lambda: is_open(secure))
        yield ssl.create_default_context(cafile=folder / "fullchain.pem")
    finally:
        process.stop()


def has_ipv6():
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def sign_up(browser, name, **headers):
    form = browser.get("/accounts/signup/").text
    csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', form)[1]
    fields = {"username": name, "password1": PASSWORD, "csrfmiddlewaretoken": csrf}
    return browser.post("/accounts/signup/", data=fields, headers=headers)


@pytest.fixture
def proxied():
    need("PostgreSQL", "Redis", "nginx")
    plain, secure = free_port(), free_port()
    url = f"https://127.0.0.1:{secure}"
    site = Site(
        True,
        webs=2,
        workers=0,
        SPEEDTISCH_URL=url,
        SPEEDTISCH_TRUSTED_PROXIES=1,
        SPEEDTISCH_RATE_LIMITS="on",
        SPEEDTISCH_SIGNUP_RATE="1/h/ip",
    )
    with site, nginx(site, plain, secure) as trust:
        yield site, url, f"http://127.0.0.1:{plain}", trust
        assert "Traceback" not in site.news()


def test_people_sign_up_and_sit_at_a_table_over_https_while_a_process_dies(proxied):
    site, url, plain_url, trust = proxied

    def browser_at(address):
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        options = {"base_url": url, "headers": {"Origin": url}, "timeout": PATIENCE}
        return closing(httpx.Client(transport=transport, trust_env=False, **options))

    assert http.get(f"{plain_url}/borgo/").headers["Location"].startswith("https://")
    if has_ipv6():
        assert http.get(plain_url.replace("127.0.0.1", "[::1]")).status_code == 301
        with httpx.Client(verify=trust, trust_env=False, timeout=PATIENCE) as visitor:
            named = {"Host": url.removeprefix("https://")}
            assert visitor.get(url.replace("127.0.0.1", "[::1]"), headers=named).status_code == 200
    with browser_at("127.0.0.1") as browser:
        welcome = sign_up(browser, "Ada")
        assert welcome.status_code == 302
        assert "max-age=31536000" in welcome.headers["Strict-Transport-Security"]
        assert {cookie.secure for cookie in browser.cookies.jar} == {True}
        cookie = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}
    with browser_at("127.0.0.1") as browser:
        assert sign_up(browser, "Eve", **{"X-Forwarded-For": "127.0.0.9"}).status_code == 429

    bearer = {"Authorization": f"Bearer {site.manage('token', 'Ada').stdout.strip()}"}
    with browser_at("127.0.0.1") as program:
        asked = {"game": "borgo", "mode": "people"}
        table = program.post("/api/v1/tables", json=asked, headers=bearer).json()
        too_large = program.post("/api/v1/tables", content=b" " * 70_000, headers=bearer)
        assert too_large.json()["error"] == "too_large"
        site.webs[0].kill()
        for _ in range(3):
            assert program.get("/healthz").status_code == 200
            address = f"{url.replace('http', 'ws')}/ws/tables/{table['id']}/"
            options = {"ssl": trust, "origin": url, "proxy": None, "open_timeout": PATIENCE}
            with connect(address, additional_headers=cookie, **options) as live:
                assert receive(live, "hello")["name"] == "Ada"
                live.send(json.dumps({"t": "sync", "after": 0}))
                assert receive(live, "table")["table"]["id"] == table["id"]
