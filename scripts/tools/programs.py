"""The programs that tests need besides Python, and the environment that they run in."""

import os
import shutil
from pathlib import Path

ADVICE = {
    "Chromium": "`apt install chromium`, or put Chromium or Chrome on PATH",
    "Firefox": "`apt install firefox-esr`, or put Firefox on PATH",
    "WebKit": "`apt install webkit2gtk-driver`",
    "Xvfb": "`apt install xvfb`",
    "PostgreSQL": "`apt install postgresql`, or `brew install postgresql`",
    "Redis": "`apt install redis-server`, or `brew install redis`",
    "Node": "`apt install nodejs npm`, or `brew install node`",
    "nginx": "`apt install nginx-light`, or `brew install nginx`",
}
_COMMANDS = {
    # The headless shell is the same engine, and starts far less around each page.
    "Chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "Firefox": ("firefox-esr", "firefox"),
    "WebKit": ("WebKitWebDriver",),
    "Xvfb": ("Xvfb",),
    "PostgreSQL": ("initdb",),
    "Redis": ("redis-server",),
    "Node": ("npm",),
    "nginx": ("nginx",),
}
_OWN_VARIABLES = ("SPEEDTISCH_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DJANGO_SETTINGS_MODULE")


def find(program: str) -> Path | None:
    # Debian keeps PostgreSQL's server programs off PATH, and for all but root nginx too.
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    path = os.pathsep.join([*os.get_exec_path(), *map(str, debian), "/usr/sbin"])
    found = (shutil.which(command, path=path) for command in _COMMANDS[program])
    return next((Path(each) for each in found if each), None)


def lack(*programs: str) -> str:
    """What is missing of these and how to get it; empty if all are there."""
    return " ".join(f"{name} is missing: {ADVICE[name]}." for name in programs if not find(name))


def in_ci() -> bool:
    """Whether a missing program is an error, and not a reason to skip."""
    return os.environ.get("CI", "").lower() in ("true", "1")


def clean_environment() -> dict[str, str]:
    """The environment, less whatever could point a test at somebody's real site."""
    return {
        name: value for name, value in os.environ.items() if not name.startswith(_OWN_VARIABLES)
    }
