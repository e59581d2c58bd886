"""Runs every check, then the tests on both set-ups."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from scripts.tools import programs
from scripts.tools.bootstrap import ROOT, VENV

PYTHON_CHECKS = {
    "mypy": "mypy",
    "ruff": "ruff check",
    "ruff format": "ruff format --check",
    "import-linter": "lint-imports",
    "catalogues": "python -m scripts.tools.messages --check",
    "migrations": "speedtisch makemigrations --check --dry-run",
}
NODE_TESTS = sorted(
    path.relative_to(ROOT).as_posix() for path in ROOT.glob("tests/js/**/*.test.js")
)
NODE_CHECKS = {
    "Biome": "biome ci --error-on-warnings",
    "tsc": "tsc",
    "Safari 16.4": "node scripts/compat/check.js",
    "JavaScript tests": f"node --test {' '.join(NODE_TESTS)}",
}
CORES = min(4, os.cpu_count() or 1)
FAULTS = "tests/stack/test_faults.py"
SERVERLESS = "tests that need no browser or server"
ON_POSTGRESQL = "tests on PostgreSQL and Redis"
PASSES = {
    "fault runs": [FAULTS],
    SERVERLESS: ["--serverless", "--dist=worksteal"],
    ON_POSTGRESQL: ["--production", "--database-only", "--dist=worksteal"],
    "tests with a browser or server": [
        "--with-servers",
        f"--ignore={FAULTS}",
        "--dist=worksteal",
        "--durations=10",
        f"--numprocesses={CORES + 1}",  # since each often waits for its server
    ],
}


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/test",
        description=__doc__,
        epilog="With any other arguments it runs only pytest, and hands them on.",
        allow_abbrev=False,
    )
    parser.add_argument("--checks", action="store_true", help="run the checks and no tests")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="the checks, and the tests that need no browser or server",
    )
    parser.add_argument(
        "--full", action="store_true", help="also the long tests, which CI leaves out"
    )
    options, for_pytest = parser.parse_known_args()
    if lack := programs.lack(*programs.ADVICE):
        print(lack, "CI needs them all." if programs.in_ci() else "What needs it is skipped.")
        if programs.in_ci():
            return 1
    _install_node_tools()
    if for_pytest:
        return _pytest(*for_pytest)

    os.chdir(ROOT)
    # The tests start many processes, and each would compile the whole source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    checks = PYTHON_CHECKS | (NODE_CHECKS if programs.find("Node") else {})
    more = [] if options.full else ["--no-long"]
    if options.quick:
        failed = _beside_the_serverless(partial(_checks, checks), [*more, "--sample"])
    else:
        failed = _checks(checks) + ([] if options.checks else _run_passes(more))
    if failed:
        print(f"FAILED: {', '.join(failed)}")
    return bool(failed)


def _install_node_tools() -> None:
    wanted, stamp = ROOT / "package.json", ROOT / "node_modules" / ".installed.json"
    npm = programs.find("Node")
    if npm and not (stamp.exists() and stamp.read_bytes() == wanted.read_bytes()):
        if subprocess.call([npm, "install", "--no-audit", "--no-fund", "--include=dev"], cwd=ROOT):
            sys.exit("Installing the Node tools failed; the cause is above.")
        shutil.copy(wanted, stamp)


def _checks(commands: dict[str, str]) -> list[str]:
    """Runs them side by side, and returns the names of those that failed."""
    path = [str(VENV / "bin"), str(ROOT / "node_modules" / ".bin"), *os.get_exec_path()]
    with tempfile.TemporaryDirectory() as data, ThreadPoolExecutor(CORES) as pool:
        # Two checks load the settings, which must not lead them to anybody's site.
        environment = programs.clean_environment()
        environment.update(PATH=os.pathsep.join(path), SPEEDTISCH_DATA=data)

        def fails(name: str) -> bool:
            began = time.monotonic()
            run = subprocess.run(
                commands[name].split(), env=environment, capture_output=True, text=True
            )
            outcome = f"FAILED\n{run.stdout}{run.stderr}" if run.returncode else "ok"
            print(f"{name} ({time.monotonic() - began:.0f} s): {outcome}\n", end="", flush=True)
            return run.returncode != 0

        return [name for name, bad in zip(commands, pool.map(fails, commands), strict=True) if bad]


def _run_passes(more: list[str]) -> list[str]:
    """Returns the names of those that failed."""
    faults, _serverless, *others = PASSES
    # The fault runs mostly wait. They hold play to a time, so the others get only what they leave.
    failed = _beside_the_serverless(partial(_run_pass, faults, *more), more)
    for name in others:
        if name != ON_POSTGRESQL or not programs.lack("PostgreSQL", "Redis"):
            failed += _run_pass(name, *more)
    return failed


def _beside_the_serverless(work: Callable[[], list[str]], more: list[str]) -> list[str]:
    """Those tests get the time that `work` leaves, and report after it."""
    with tempfile.TemporaryFile("w+") as output:
        command = ["nice", "-n", "19", *_command(SERVERLESS, *more)]
        with subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT) as beside:
            failed = work()
            print(f"\n{SERVERLESS}:", flush=True)
        output.seek(0)
        print(output.read(), end="", flush=True)
    return [*failed, SERVERLESS] if beside.returncode else failed


def _run_pass(name: str, *more: str) -> list[str]:
    print(f"\n{name}:", flush=True)
    return [name] if subprocess.call(_command(name, *more)) else []


def _command(name: str, *more: str) -> list[str]:
    options = ["-q", "-rfEs", f"--numprocesses={CORES}"]
    return [sys.executable, "-m", "pytest", *options, *PASSES[name], *more]


def _pytest(*arguments: str) -> int:
    return subprocess.call([sys.executable, "-m", "pytest", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
