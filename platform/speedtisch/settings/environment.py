"""The environment, the data folder, and the secret key that is kept there."""

import os
import secrets
import tempfile
from contextlib import suppress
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


DATA_DIR = Path(env.str("SPEEDTISCH_DATA", "") or user_data_path("speedtisch")).expanduser()


def secret_key() -> str:
    """The operator's key, or one that is generated once, even if processes start together."""
    if given := env.str("SPEEDTISCH_SECRET_KEY", ""):
        return str(given)
    path = DATA_DIR / "secret_key"
    if not path.exists():
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=DATA_DIR) as folder:
            draft = Path(folder, "secret_key")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(50))
            with suppress(FileExistsError):
                os.link(draft, path)
    if key := path.read_text(errors="replace").strip():
        return key
    advice = "Restore it from a backup, or delete it, after which everyone must log in again"
    raise ImproperlyConfigured(f"The key file {path} is empty. {advice}")
