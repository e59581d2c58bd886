"""Sets up `.venv` and the catalogues in a checkout. It needs only Python's own library."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any, NoReturn

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Speedtisch needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import tomllib

from scripts.tools.compiling import stale

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
PYTHON = VENV / "Scripts" / "python.exe" if WINDOWS else VENV / "bin" / "python"
# Without it, pip would rather compile a new release than take the wheel of an older one.
INSTALL = ("install", "--quiet", "--disable-pip-version-check", "--prefer-binary")
ONLY_WHEELS = "--only-binary=numba,llvmlite,numpy"  # Building these needs LLVM.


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
    command = [str(PYTHON), "-P", "-m", module, *sys.argv[1:]]
    if not WINDOWS:
        os.execv(PYTHON, command)
    # There, execv returns to the prompt at once and splits arguments at spaces. Ctrl-C reaches
    # the child too, which then ends in its own time.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def needs(extra: str) -> set[str]:
    """All that an installation depends on. It holds paths, so it is void in a moved checkout."""
    return {str(ROOT), _project()["version"], *requirements(extra)}


def requirements(extra: str) -> list[str]:
    project = _project()
    return [*project["dependencies"], *project["optional-dependencies"][extra]]


def _project() -> Any:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def _install(extra: str) -> None:
    stamp = VENV / "installed.txt"
    is_there = stamp.exists() and PYTHON.exists()
    installed = stamp.read_text("utf-8", "replace").splitlines() if is_there else []
    if needs(extra) <= set(installed):
        return
    print("Installing into .venv; this takes a minute or two, once.", file=sys.stderr)
    stamp.unlink(missing_ok=True)
    if not (PYTHON.exists() and PYTHON.with_stem("pip").exists()):
        subprocess.run(
            [sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr, check=True
        )
    if sys.maxsize <= 2**32:
        # A 32-bit Python on a 64-bit kernel, as on a Raspberry Pi, passes the package's markers.
        _install_without(extra, "psycopg-binary", "numba", "uvloop")
    elif not _install_all(extra):
        print("Numba has no wheel for this machine, so there will be no master.", file=sys.stderr)
        _install_without(extra, "numba")
    stamp.write_text("\n".join(sorted(needs(extra))), "utf-8")


def _install_all(extra: str) -> bool:
    """False if Numba has no wheel after all: markers cannot tell musl, or an old system."""
    command = [str(PYTHON), "-m", "pip", *INSTALL, ONLY_WHEELS, "--editable", f".[{extra}]"]
    run = subprocess.run(command, cwd=ROOT, stdout=sys.stderr, stderr=subprocess.PIPE, text=True)
    if run.returncode and re.search(r"requirement (numba|llvmlite|numpy)\b", run.stderr):
        return False
    sys.stderr.write(run.stderr)
    run.check_returncode()
    return True


def _install_without(extra: str, *names: str) -> None:
    _pip(*(name for name in requirements(extra) if not name.startswith(names)))
    _pip("--no-deps", "--editable", ".")


def _pip(*arguments: str) -> None:
    command = [str(PYTHON), "-m", "pip", *INSTALL, *arguments]
    subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=True)
