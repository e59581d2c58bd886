"""What a test needs: programs, set-ups, and the shared game records."""

import pytest

from scripts.tools import programs
from tests.support.processes import ROOT

SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the test games in ../shared are not beside this checkout"
)
on_both_set_ups = pytest.mark.parametrize("set_up", ["embedded", "production"])


def need(*names):
    if lack := programs.lack(*names):
        unavailable(lack)


def unavailable(reason):
    if programs.in_ci():
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
