"""Skips a test that lacks a program or the shared game records."""

import pytest

from scripts.tools import programs
from tests.support.processes import ROOT

SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the test games in ../shared are not beside this checkout"
)


def need(*names):
    if lack := programs.lack(*names):
        unavailable(lack)


def unavailable(reason):
    if programs.in_ci():
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
