"""The site's settings, with the tiny game plugged in and cheap passwords."""

from speedtisch.settings import *  # noqa: F403
from speedtisch.settings import DATABASES, INSTALLED_APPS
from speedtisch.settings.environment import DATA_DIR

INSTALLED_APPS = [*INSTALLED_APPS, "tests.tiny"]

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # On a file, not in memory, so that threads race as they do in the server.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 2000  # Parsing the ORM's SQL is slow.
