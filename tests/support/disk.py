"""A small disk in memory that a test may fill. Mounting it takes root, on Linux."""

import errno
import os
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

MEGABYTES = 400


class CannotMount(Exception):
    pass


class SmallDisk:
    def __enter__(self):
        self.path = Path(tempfile.mkdtemp(prefix="speedtisch-disk-"))
        mount = ["mount", "-t", "tmpfs", "-o", f"size={MEGABYTES}m", "tmpfs", self.path]
        try:
            subprocess.run(mount, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError) as error:
            self.path.rmdir()
            raise CannotMount("A private tmpfs can be mounted only by root, on Linux.") from error
        return self

    def __exit__(self, *_):
        subprocess.run(["umount", "--lazy", self.path], check=True)
        self.path.rmdir()

    @contextmanager
    def full(self):
        assert os.path.ismount(self.path), "Never the machine's own disk."
        ballast = self.path / "ballast"
        try:
            with ballast.open("wb", buffering=0) as file:
                _fill(file)
            yield
        finally:
            with suppress(FileNotFoundError):
                ballast.unlink()


def _fill(file):
    megabyte = bytes(2**20)
    try:
        for _ in range(MEGABYTES + 2):
            file.write(megabyte)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
