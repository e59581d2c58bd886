"""Sets up `.venv` and the catalogues in a checkout. It needs only Python's own library."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Speedtisch needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import tomllib

from scripts.tools.compiling import stale

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"


def run(module: str, *, extra: str) -> NoReturn:
    """Becomes `python -m module` in the venv, with this script's arguments."""
    try:
        _install(extra)
        if stale(ROOT):
            subprocess.run([PYTHON, "-m", "scripts.tools.compiling"], cwd=ROOT, check=True)
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed; the cause is above. Run this again once it is mended.")
    except KeyboardInterrupt:
        sys.exit(130)
    # -P: a file in the caller's folder must not stand in for one of our modules.
    os.execv(PYTHON, [str(PYTHON), "-P", "-m", module, *sys.argv[1:]])


def needs(extra: str) -> set[str]:
    """All that an installation depends on. It holds paths, so it is void in a moved checkout."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return {str(ROOT), *project["dependencies"], *project["optional-dependencies"][extra]}


def _install(extra: str) -> None:
    stamp = VENV / "installed.txt"
    installed = set(stamp.read_text().splitlines()) if stamp.exists() and PYTHON.exists() else set()
    if needs(extra) <= installed:
        return
    print("Installing into .venv; this takes a minute or two, once.", file=sys.stderr)
    stamp.unlink(missing_ok=True)
    if not (PYTHON.exists() and (VENV / "bin" / "pip").exists()):
        subprocess.run(
            [sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr, check=True
        )
    install = ["install", "--quiet", "--disable-pip-version-check", "--editable", f".[{extra}]"]
    subprocess.run([PYTHON, "-m", "pip", *install], cwd=ROOT, stdout=sys.stderr, check=True)
    stamp.write_text("\n".join(sorted(needs(extra))))
