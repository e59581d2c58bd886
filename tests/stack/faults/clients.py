"""People who play by the socket, and recover only in the ways that docs/socket.md gives."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from tests.stack.moves import pick

RETRY = 0.3  # seconds before reconnecting, or sending a move again after `unavailable`
DETOUR = 2  # seconds without its own web process, after which a person is led to the other
STAKE = 10


class Person(threading.Thread):
    """One seat at one table. Whatever row the server has shown it counts as acknowledged."""

    def __init__(self, player, table_id, lane):
        super().__init__(daemon=True)
        self.player, self.table_id, self.lane = player, table_id, lane
        self.rng = Random(lane.rng.random())
        self.table = None
        self.rows = {}  # by seq
        self.seen_at = {}  # by the row's seq, for those that its own web process showed
        self.chosen = {}  # (move, when), by the seq of the row that it should become
        self.surprises = []
        self.at_home = False
        self._left_home_at = time.monotonic()
        self._send_at = None

    def run(self):
        """Its own process is tried first. While that is gone the other serves, as by a proxy."""
        others = [each.url for each in self.lane.players if each.url != self.player.url]
        while not self._is_done():
            self._visit(self.player.url, seconds=float("inf"))
            for url in others:
                if time.monotonic() - self._left_home_at > DETOUR:
                    self._visit(url, seconds=1)

    def _visit(self, url, seconds):
        try:
            with replace(self.player, url=url).socket(self.table_id, wait=DETOUR) as socket:
                self.at_home = url == self.player.url
                self._play(socket, until=time.monotonic() + seconds)
        except (OSError, WebSocketException):
            time.sleep(RETRY)
        if self.at_home:
            self.at_home, self._left_home_at = False, time.monotonic()

    def _is_done(self):
        over = self.table and self.table["status"] != "running"
        return self.lane.abandoned or (over and len(self.rows) == self.table["seq"])

    def _play(self, socket, until):
        self._send_at = None
        while not self._is_done() and time.monotonic() < until:
            if self._send_at is not None and time.monotonic() >= self._send_at:
                self._send_move(socket)
            wait = 1 if self._send_at is None else max(0, self._send_at - time.monotonic())
            with suppress(TimeoutError):
                self._hear(socket, json.loads(socket.recv(wait)))

    def _hear(self, socket, message):
        behind = message["t"] == "hello"
        if message["t"] == "table":
            behind = self._hear_table(message)
        elif message["t"] == "beat":
            socket.send(json.dumps({"t": "alive", "n": message["n"]}))
            behind = self.table is None or message["rev"] > self.table["rev"]
        elif message["t"] == "error":
            if message["error"] not in ("unavailable", "stale_seq", "not_running", "table_over"):
                self.surprises.append(message)
            time.sleep(RETRY)
            behind = True
        if behind:
            socket.send(json.dumps({"t": "sync", "after": len(self.rows)}))

    def _hear_table(self, message):
        """Returns whether rows are missing."""
        known = len(self.rows)
        for row in message["rows"]:
            if row["seq"] == len(self.rows) + 1:
                self.rows[row["seq"]] = row
                if self.at_home:
                    self.seen_at[row["seq"]] = time.monotonic()
            elif self.rows.get(row["seq"], row) != row:
                self.surprises.append({"changed": self.rows[row["seq"]], "to": row})
        if self.table is None or message["table"]["rev"] >= self.table["rev"]:
            self.table = message["table"]
        if self._may_move() and (message.get("sync") or len(self.rows) > known):
            self._send_at = time.monotonic() + self.lane.pace
        return len(self.rows) < self.table["seq"]

    def _may_move(self):
        table = self.table
        if self.lane.pace is None or table["to_move"] is None or len(self.rows) != table["seq"]:
            return False
        return table["seats"][table["to_move"]]["user"] == self.player.id

    def _send_move(self, socket):
        self._send_at = None
        if self._may_move():
            seq = self.table["seq"]
            fresh = pick(self.table, self.rng), time.monotonic()
            move, _ = self.chosen.setdefault(seq + 1, fresh)
            socket.send(json.dumps({"t": "move", "seq": seq, "move": move}))


class Lane(threading.Thread):
    """Two people on different web processes, who play one game after another for a stake.

    `pace` is their seconds a move. With None they never move, and stay for one table. `urls`
    keeps them to some of the web processes.
    """

    def __init__(self, site, game, seats, seed, pace, urls=None):
        super().__init__(daemon=True)
        self.game, self.seats, self.pace = game, seats, pace
        self.rng = Random(seed)
        self.urls = urls or site.urls
        self.players = [replace(site.player(), url=url) for url in (self.urls[0], self.urls[-1])]
        self.tables = []  # the two people at each
        self.surprises = []
        self.last_game = pace is None
        self.abandoned = False

    def run(self):
        while not self.abandoned and not (self.tables and self.last_game):
            table_id = self._open()
            people = [Person(player, table_id, self) for player in self.players]
            self.tables.append(people)
            for person in people:
                person.start()
            for person in people:
                person.join()

    def first_move_after(self, moment):
        """When both had seen a move that was chosen after that moment; None if not yet."""
        seen = (
            max(person.seen_at[seq] for person in people)
            for people in self.tables[-2:]
            for mover in people
            for seq, (_, chosen_at) in mover.chosen.copy().items()
            if chosen_at > moment and all(seq in person.seen_at for person in people)
        )
        return min(seen, default=None)

    def first_computer_move_after(self, moment):
        """The same for a computer's move that followed such a move."""
        seen = []
        for people in self.tables[-2:]:
            chosen = [item for person in people for item in person.chosen.copy().items()]
            first = min((seq for seq, (_, at) in chosen if at > moment), default=float("inf"))
            seen += [
                max(person.seen_at[seq] for person in people)
                for seq, row in people[0].rows.copy().items()
                if seq > first and row["cause"] == "computer"
                if all(seq in person.seen_at for person in people)
            ]
        return min(seen, default=None)

    def longest_pause(self, start, end):
        """The longest time between these moments in which its first person saw no new row."""
        seen = [at for people in self.tables[-3:] for at in people[0].seen_at.copy().values()]
        moments = sorted([start, end, *(at for at in seen if start < at < end)])
        return max(later - earlier for earlier, later in pairwise(moments))

    def _open(self):
        host, guest = self.players
        settings = {"game": self.game, "mode": "people", "options": {"players": self.seats}}
        table = self._insist(host, "tables", **settings, stake=STAKE, level="normal")
        if table:
            self._insist(guest, f"tables/{table['id']}/join")
            self._insist(host, f"tables/{table['id']}/start", fill=True)
        return table.get("id")

    def _insist(self, player, path, **body):
        """Asks until the site answers. A conflict means that an earlier try got through."""
        while not self.abandoned:
            with suppress(httpx.TransportError):
                response = player.request("POST", path, json=body)
                if response.is_success or response.status_code == 409:
                    return response.json()
                if response.status_code != 503:
                    self.surprises.append(f"{response.status_code} {response.text[:200]}")
            time.sleep(RETRY)
        return {}
