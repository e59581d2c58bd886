"""Whether the database's disk has room. Small writes go on for a while after moves have failed."""

import shutil
from pathlib import Path

from django.db import OperationalError, connection

LEAST_FREE_BYTES = 256 * 1024
# PostgreSQL does not tell its free space, but it must write this many rows to a temporary file.
_SPILL = "SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 4000)"


class DiskFull(OperationalError):
    pass


def require_room() -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(_SPILL)
    elif _is_sqlites_disk_full():
        raise DiskFull("the disk is full")


def is_disk_full(error: BaseException | None) -> bool:
    cause = error and error.__cause__
    sqlite_error = getattr(cause, "sqlite_errorname", "")
    return (
        isinstance(error, DiskFull)
        or getattr(cause, "sqlstate", None) == "53100"
        or sqlite_error == "SQLITE_FULL"
        or (sqlite_error.startswith(("SQLITE_IOERR", "SQLITE_CANT")) and _is_sqlites_disk_full())
    )


def _is_sqlites_disk_full() -> bool:
    folder = Path(connection.settings_dict["NAME"]).parent
    return shutil.disk_usage(folder).free < LEAST_FREE_BYTES
