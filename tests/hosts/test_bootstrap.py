"""What the scripts would run on other hosts. The commands are recorded, and not run."""

import os
import runpy
import signal
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from scripts.tools import bootstrap


@pytest.fixture
def set_up_on(monkeypatch, tmp_path):
    def run(platform, bits=64, complaint=""):
        commands = []

        def record(command, **_):
            commands.append([str(part) for part in command])
            return 7

        def complete(command, **_):
            record(command)
            fails = bool(complaint) and bootstrap.ONLY_WHEELS in command
            return subprocess.CompletedProcess(command, fails, stderr=complaint)

        def replace_process(_program, command):
            sys.exit(f"became {command[0]}")

        (tmp_path / ".venv").mkdir()
        (tmp_path / "pyproject.toml").write_bytes((bootstrap.ROOT / "pyproject.toml").read_bytes())
        script = tmp_path / "scripts" / "tools" / "bootstrap.py"
        script.parent.mkdir(parents=True)
        script.write_bytes((bootstrap.ROOT / "scripts" / "tools" / "bootstrap.py").read_bytes())
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:  # noqa: PT012
            patch.setattr(sys, "platform", platform)
            patch.setattr(sys, "maxsize", 2 ** (bits - 1) - 1)
            patch.setattr(sys, "argv", ["serve", "backup", "My Games"])
            patch.setattr(subprocess, "run", complete)
            patch.setattr(subprocess, "call", record)
            patch.setattr(signal, "signal", lambda *_: None)
            patch.setattr(os, "execv", replace_process)
            runpy.run_path(str(script))["run"]("speedtisch", extra="checkout")
        return commands[1:], ending.value.code

    return run


def test_on_windows_it_waits_for_the_venvs_python_and_passes_its_status_on(set_up_on, tmp_path):
    (install, serve), status = set_up_on("win32")
    python = str(tmp_path / ".venv" / "Scripts" / "python.exe")
    assert install[:4] == [python, "-m", "pip", "install"]
    assert (serve, status) == ([python, "-P", "-m", "speedtisch", "backup", "My Games"], 7)


def test_elsewhere_it_prefers_wheels_and_becomes_the_command(set_up_on, tmp_path):
    (install,), ending = set_up_on("darwin")
    assert "--prefer-binary" in install
    assert ending == f"became {tmp_path / '.venv' / 'bin' / 'python'}"


def test_a_32_bit_python_is_not_given_psycopgs_binary(set_up_on):
    (dependencies, own), _ = set_up_on("linux", bits=32)
    assert [name.split("=")[0] for name in dependencies if "psycopg" in name] == ["psycopg[pool]"]
    assert "--no-deps" in own
    assert not [name for name in dependencies if name.startswith(("numba", "uvloop"))]


def test_without_a_wheel_of_numba_the_site_is_installed_without_it_and_says_so(set_up_on, capsys):
    complaint = "ERROR: Could not find a version that satisfies the requirement numba==0.68.1"
    (_, dependencies, own), ending = set_up_on("linux", complaint=complaint)
    assert not [name for name in dependencies if name.startswith("numba")]
    assert [name for name in dependencies if name.startswith("django==")]
    assert "--no-deps" in own
    assert ending.startswith("became")
    assert "no master" in capsys.readouterr().err


def test_any_other_failure_of_pip_is_shown_and_ends_the_script(set_up_on, capsys):
    commands, ending = set_up_on("linux", complaint="ERROR: No space left on device")
    assert len(commands) == 1
    assert ending.startswith("Setting up failed")
    assert "No space left" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("platform", "with_wheel", "without"),
    [
        ("linux", ["x86_64", "aarch64"], ["armv7l", "armv6l", "i686"]),
        ("win32", ["AMD64"], ["ARM64", "x86"]),
        ("darwin", ["arm64", "x86_64"], []),
        ("freebsd14", [], ["amd64", "arm64"]),
    ],
)
def test_psycopgs_binary_is_asked_for_only_where_it_has_a_wheel(platform, with_wheel, without):
    needed = map(Requirement, bootstrap.requirements("checkout"))
    (marker,) = (each.marker for each in needed if each.name == "psycopg-binary")
    for machine in [*with_wheel, *without]:
        host = {"sys_platform": platform, "platform_machine": machine}
        assert marker.evaluate(host) is (machine in with_wheel)
