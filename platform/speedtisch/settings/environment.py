"""The environment, the data folder, and the secret key that is kept there."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import environ
from platformdirs import user_data_path

env = environ.Env()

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
    return path.read_text().strip()
