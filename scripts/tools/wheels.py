"""Resolves the site's dependencies for other hosts, with wheels alone. It installs nothing.

pip cannot: whatever platform it is asked for, it reads markers as the machine that it runs on.
"""

import os
import subprocess
import sys
from typing import NamedTuple

from scripts.tools.bootstrap import requirements

PYTHONS = ("3.11", "3.13")
OPTIONAL = ("psycopg-binary", "numba", "uvloop")
PATIENCE = 300


class Host(NamedTuple):
    name: str
    platform: str  # as uv calls it
    macos: str = ""


HOSTS = (
    Host("Windows on x86-64", "x86_64-pc-windows-msvc"),
    Host("Windows on Arm", "aarch64-pc-windows-msvc"),
    Host("macOS 13 on Intel", "x86_64-apple-darwin", "13.0"),
    Host("macOS 13 on Arm", "aarch64-apple-darwin", "13.0"),
    Host("macOS 15 on Arm", "aarch64-apple-darwin", "15.0"),
    Host("Linux on 64-bit Arm", "aarch64-manylinux_2_31"),
    Host("Linux on x86-64", "x86_64-manylinux_2_31"),
)


def resolve(host: Host, python: str, wanted: list[str]) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--only-binary", ":all:"]
    command += ["--python-platform", host.platform, "--python-version", python]
    command += ["--python", sys.executable, "--no-python-downloads", "--no-header", "--no-annotate"]
    environment = {**os.environ, **({"MACOSX_DEPLOYMENT_TARGET": host.macos} if host.macos else {})}
    text = "\n".join(wanted)
    return subprocess.run(
        command, input=text, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )


def check(wanted: list[str]) -> bool:
    """Prints a line for each host and Python, and says whether all resolve."""
    is_whole = True
    for host in HOSTS:
        for python in PYTHONS:
            run = resolve(host, python, wanted)
            if run.returncode:
                is_whole, outcome = False, f"FAILED\n{run.stderr}"
            else:
                lacking = [name for name in OPTIONAL if f"{name}==" not in run.stdout]
                outcome = f"{len(run.stdout.splitlines())} wheels"
                outcome += f", without {', '.join(lacking)}" if lacking else ""
            print(f"{host.name}, Python {python}: {outcome}", flush=True)
    return is_whole


if __name__ == "__main__":
    sys.exit(0 if check(requirements("checkout")) else 1)
