"""An account on a live site, and the HTTP API and the socket as that account uses them."""

import json
from dataclasses import dataclass

import httpx
from websockets.sync.client import connect

from tests.support.processes import PATIENCE, wait_until

# No proxy may come between a test and its server, and plain HTTP needs no certificates loaded.
http = httpx.Client(
    trust_env=False,
    verify=False,
    timeout=PATIENCE,
    limits=httpx.Limits(max_keepalive_connections=0),
)


def socket_url(site_url, table):
    return f"{site_url.replace('http', 'ws', 1)}/ws/tables/{table}/"


def receive(socket, kind):
    """The next message of this kind."""
    while (message := json.loads(socket.recv(PATIENCE)))["t"] != kind:
        pass
    return message


@dataclass(frozen=True)
class Player:
    url: str
    name: str
    password: str
    id: int
    token: str
    session: str

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def request(self, method, path, **options):
        return http.request(method, f"{self.url}/api/v1/{path}", headers=self.headers, **options)

    def get(self, path):
        return _success(self.request("GET", path))

    def post(self, path, **body):
        return _success(self.request("POST", path, json=body))

    def page(self, path):
        """As their browser asks for it, by the session."""
        return self._browse("GET", path)

    def submit(self, path, **content):
        """Posts `data`, or `json`, as one of their pages would."""
        return self._browse("POST", path, **content)

    def _browse(self, method, path, **content):
        token = "a" * 32
        headers = {"Cookie": f"sessionid={self.session}; csrftoken={token}", "X-CSRFToken": token}
        response = http.request(method, self.url + path, headers=headers, **content)
        assert not response.is_error, f"{path}: {response.status_code} {response.text[:500]}"
        return response

    def open_table(self, game="tiny", mode="computer", **settings):
        return self.post("tables", game=game, mode=mode, **settings)

    def table_for(self, *others, game="tiny", **settings):
        """A running table with these others, as its host sees it."""
        options = {"players": 1 + len(others), **settings.pop("options", {})}
        table = self.open_table(game, "people", options=options, **settings)
        for other in others:
            other.post(f"tables/{table['id']}/join")
        return self.post(f"tables/{table['id']}/start", fill=True)

    def socket(self, table, wait=PATIENCE, *, compact=False, **options):
        options.setdefault("additional_headers", self.headers)
        url = socket_url(self.url, table) + "?compact=1" * compact
        return connect(url, proxy=None, open_timeout=wait, **options)


def _success(response):
    assert response.is_success, f"{response.url}: {response.status_code} {response.text[:500]}"
    return response.json()


def play_out(table, *players, choose=lambda table: table["legal"][0], until=None):
    """Plays by the API until the game is over, or `until(table)`. Returns the table then."""

    def move_or_stop():
        for player in players:
            now = player.get(path)
            while now["status"] == "running" and not (until and until(now)):
                if not now["legal"]:
                    break
                now = player.post(f"{path}/moves", seq=now["seq"], move=choose(now))
            else:
                return now
        return None

    path = f"tables/{table['id']}"
    return wait_until(move_or_stop, "the game to end", seconds=5 * PATIENCE, pause=0.01)
