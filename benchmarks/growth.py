"""Whether a big site's slow tasks hold up anybody's move: `python -m benchmarks.growth`.

It builds the site, and runs each task while two other people play.
"""

import argparse
import json
import re
import statistics
import sys
import threading
import time
from collections.abc import Callable
from datetime import date, timedelta

import httpx
import psutil

from benchmarks.driver import report, sites
from benchmarks.driver.bystanders import Bystanders
from tests.support.player import Player
from tests.support.site import Site

LONGEST_MOVE = 0.25
LONGEST_ADMIN_PAGE = 0.2
MOST_DOWNLOAD_MB = 50
ADMIN_PAGES = (
    "/admin/",
    "/admin/tables/table/",
    "/admin/tables/table/?status__exact=running",
    "/admin/tables/table/?mode__exact=people&game=orbit",
    "/admin/tables/table/?q=keen",
)
CLEAN_UPS = """
from leaderboards import upkeep
from lobby.accounts import guests
from lobby.tables.due import clean_up

guests.clean_up(), clean_up.drop_ownerless_tables(), upkeep.drop_past_boards()
"""
LEFT_OVER = """
from lobby.accounts.models import User
from lobby.tables.models import Table

ownerless = Table.objects.filter(id__startswith="ownerless")
result = User.objects.filter(is_guest=True).count() + ownerless.count()
"""
SEAT_NAMES = """
from lobby.tables.models import Table

theirs = Table.objects.filter(players__user=user).only("seats")
result = sorted({table.seat_of(user).name for table in theirs})
"""


class Tasks:
    """Each does one thing as a user or an operator would."""

    def __init__(self, site: Site, keen: Player, admin: Player, games: int) -> None:
        self.site, self.keen, self.admin, self.games = site, keen, admin, games
        self.download_mb = self.audited = 0.0
        self.file = b""

    def page(self, who: Player, path: str, form: dict[str, str] | None = None) -> httpx.Response:
        token = "a" * 32
        headers = {"Cookie": f"sessionid={who.session}; csrftoken={token}", "X-CSRFToken": token}
        method, url = "GET" if form is None else "POST", self.site.url + path
        options = {"trust_env": False, "timeout": 120}
        response = httpx.request(method, url, data=form, headers=headers, **options)
        require(response.status_code < 400, f"{path} gave {response.status_code}")
        return response

    def admin_page_seconds(self, path: str) -> float:
        return statistics.median(
            self.page(self.admin, path).elapsed.total_seconds() for _ in range(5)
        )

    def download(self, path: str = "/accounts/download/") -> None:
        web, done = psutil.Process(self.site.webs[0].pid), threading.Event()
        sizes = [web.memory_info().rss]

        def watch() -> None:
            while not done.wait(0.01):
                sizes.append(web.memory_info().rss)

        threading.Thread(target=watch, daemon=True).start()
        self.file = self.page(self.keen, path, {}).content
        done.set()
        self.download_mb = (max(sizes) - sizes[0]) / 1e6

    def audit(self) -> None:
        """The whole ledger, and the tables that have a log."""
        ended = self.site.manage("audit", "--since", date.today() - timedelta(days=30), timeout=600)
        require(ended.returncode == 0, f"The audit failed: {ended.stdout[:500]} {ended.stderr}")
        self.audited = int(re.findall(r": (\d+)\.", ended.stdout)[0])

    def rename(self) -> None:
        self.page(
            self.admin, f"/admin/accounts/user/{self.keen.id}/change/", {"username": "Keener"}
        )

    def delete(self) -> None:
        self.page(self.keen, "/accounts/delete/", {"password": self.keen.password})

    def seats_say(self, name: str) -> bool:
        return bool(self.site.python(SEAT_NAMES, user=self.keen.id) == [name])

    def with_their_proofs(self) -> dict[str, tuple[Callable[[], object], Callable[[], bool]]]:
        """Each task, and how to see afterwards that it was done."""
        return {
            "nothing": (lambda: time.sleep(3), lambda: True),
            "download": (self.download, lambda: len(json.loads(self.file)["tables"]) >= self.games),
            "audit": (self.audit, lambda: self.audited >= self.games),
            "audit again": (self.audit, lambda: self.audited >= self.games),
            "rename": (self.rename, lambda: self.seats_say("Keener")),
            "delete": (self.delete, lambda: self.seats_say("Anonym")),
            "clean-ups": (
                lambda: self.site.python(CLEAN_UPS),
                lambda: self.site.python(LEFT_OVER) == 0,
            ),
        }


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SystemExit(otherwise)


def build(site: Site, **sizes: int) -> Player:
    """Returns the keen player."""
    keen, began = site.player("Keen"), time.perf_counter()
    site.stop()
    code = "from benchmarks.big_site.filling import fill; fill(keen, **sizes)"
    site.python(code, keen=keen.id, sizes=sizes)
    print(f"Built in {time.perf_counter() - began:.0f} s: {sizes}")
    site.start()
    return keen


def measure_admin(tasks: Tasks) -> bool:
    seconds = {path: tasks.admin_page_seconds(path) for path in ADMIN_PAGES}
    rows = [
        (path, f"{1000 * taken:.0f}", report.verdict(taken < LONGEST_ADMIN_PAGE))
        for path, taken in seconds.items()
    ]
    report.show("The admin, median of five", ["page", "ms", f"under {LONGEST_ADMIN_PAGE} s"], rows)
    return max(seconds.values()) < LONGEST_ADMIN_PAGE


def measure_tasks(tasks: Tasks, bystanders: Bystanders) -> bool:
    timed = {}
    for name, (work, is_done) in tasks.with_their_proofs().items():
        timed[name] = bystanders.during(work)
        require(is_done(), f"The task {name} left work undone.")
    rows = [
        (
            name,
            f"{seconds:.1f}",
            len(moves),
            f"{1000 * statistics.median(moves):.0f}",
            f"{1000 * max(moves):.0f}",
            report.verdict(max(moves) <= LONGEST_MOVE),
        )
        for name, (seconds, moves) in timed.items()
    ]
    columns = ["task", "s", "moves", "median ms", "longest ms", f"at most {LONGEST_MOVE} s"]
    report.show("Others' moves during each task", columns, rows)
    rates = [tasks.audited / timed[name].seconds for name in ("audit", "audit again")]
    file_mb, is_small = len(tasks.file) / 1e6, tasks.download_mb < MOST_DOWNLOAD_MB
    print(
        f"The download is {file_mb:.0f} MB, and the server grew by {tasks.download_mb:.0f} MB."
        f" Under {MOST_DOWNLOAD_MB} MB: {report.verdict(is_small)}"
    )
    print(
        f"The audit read the whole ledger, and only the {tasks.audited} tables that have"
        f" a log. With its start and the ledger, that is {rates[0]:.0f} tables a second,"
        f" and {rates[1]:.0f} when they have passed before."
    )
    return is_small and all(max(it.moves) <= LONGEST_MOVE for it in timed.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-up", choices=sites.SET_UPS, default="embedded")
    parser.add_argument("--scale", type=float, default=1, help="0.1 builds a tenth of the site")
    given = parser.parse_args()
    full = {"tables": 200_000, "accounts": 50_000, "games": 5000}
    sizes = {name: round(count * given.scale) for name, count in full.items()}

    with sites.real_site(given.set_up) as site:
        keen = build(site, **sizes)
        admin = site.player(is_staff=True, is_superuser=True)
        tasks = Tasks(site, keen, admin, sizes["games"])
        holds = measure_admin(tasks)
        holds &= measure_tasks(tasks, Bystanders(site.player(), site.player()))
        sites.require_clean_log(site)
    print(f"Growth, {given.set_up}: {report.verdict(holds)}")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
