"""The environment, the data folder, and the secret key that is kept there."""

import os
import secrets
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


class Environment(environ.Env):  # type: ignore[misc]
    """An empty variable counts as not set, and one that cannot be read is named."""

    ENVIRON = {name: value for name, value in os.environ.items() if value}

    def get_value(self, var: str, cast: Any = None, *args: Any, **kwargs: Any) -> Any:
        try:
            # django-environ would take such a value for the name of another variable.
            if self.ENVIRON.get(var, "").startswith("$"):
                return self.parse_value(self.ENVIRON[var], cast)
            return super().get_value(var, cast, *args, **kwargs)
        except ValueError:
            raise ImproperlyConfigured(f"{var} takes numbers, not {os.environ[var]!r}") from None


env = Environment()


def names(name: str) -> list[str]:
    """A list that is separated by commas, with or without spaces."""
    given: str = env.str(name, "")
    return given.replace(",", " ").split()


def address(name: str, *schemes: str) -> str:
    """A URL, or nothing. The error does not quote it, since it may hold a password."""
    url: str = env.str(name, "").strip()
    if url and url.partition("://")[0] not in schemes:
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise ImproperlyConfigured(f"{name} must begin with {starts}")
    return url


def choice(name: str, default: str, *others: str) -> str:
    given: str = env.str(name, default).strip().lower()
    if given not in (default, *others):
        raise ImproperlyConfigured(f"{name} takes one of {', '.join((default, *others))}")
    return given


def require_postgresql_driver() -> None:
    try:
        import_module("psycopg")
    except ImportError:
        raise ImproperlyConfigured(
            "DATABASE_URL names PostgreSQL, but its client library libpq is missing on this "
            "machine. Install it (`apt install libpq5`), or unset DATABASE_URL to use SQLite"
        ) from None


KEY_WAIT = 2  # seconds that another process may take to fill the key file that it has made
DATA_DIR = Path(env.str("SPEEDTISCH_DATA", "") or user_data_path("speedtisch")).expanduser()


def secret_key() -> str:
    """The operator's key, or one that is generated once, even if processes start together."""
    if given := env.str("SPEEDTISCH_SECRET_KEY", ""):
        return str(given)
    path = DATA_DIR / "secret_key"
    if not path.exists():
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            _create_key(path)
    deadline = time.monotonic() + KEY_WAIT
    while not path.stat().st_size and time.monotonic() < deadline:
        time.sleep(0.02)
    if key := path.read_text(errors="replace").strip():
        return key
    advice = "Restore it from a backup, or delete it, after which everyone must log in again"
    raise ImproperlyConfigured(f"The key file {path} is empty. {advice}")


def _create_key(path: Path) -> None:
    """Only one process can create the file. This needs no hard link, which FAT drives lack."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    try:
        with open(descriptor, "w") as file:
            file.write(secrets.token_urlsafe(50))
            file.flush()
            os.fsync(descriptor)
    except BaseException:
        path.unlink()
        raise
