import json
import re
import subprocess
import sys

import pytest

from scripts.tools.programs import clean_environment
from tests.support.processes import ROOT
from tests.support.site import SPEEDTISCH

# Notes every variable that the settings ask for, and its default.
SPY = """
import environ, json
asked, get_value = {}, environ.Env.get_value
def spy(self, name, cast=None, default=None, *args, **kwargs):
    asked.setdefault(name, default)
    return get_value(self, name, cast, default, *args, **kwargs)
environ.Env.get_value = spy
import speedtisch.settings
print(json.dumps(asked, default=repr))
"""


@pytest.fixture
def run(tmp_path):
    def with_variables(command, **variables):
        environment = {**clean_environment(), "SPEEDTISCH_DATA": str(tmp_path), **variables}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    return with_variables


def test_the_manual_lists_every_setting_with_its_default_and_no_other(run):
    # These two make the settings read the variables that depend on them.
    given = {"DATABASE_URL": "postgres://127.0.0.1/x", "SPEEDTISCH_URL": "https://x.example"}
    asked = json.loads(run([sys.executable, "-c", SPY], **given).stdout)
    manual = (
        (ROOT / "docs" / "operating.md").read_text(encoding="utf-8").partition("## Settings")[2]
    )
    rows = re.findall(r"(?m)^\| (`.*?`) \| (.*?) \|", manual)
    listed = {name: said for names, said in rows for name in re.findall(r"\w+", names)}
    assert listed.keys() == asked.keys()
    for name, default in asked.items():
        written = ",".join(map(str, default)) if isinstance(default, list) else str(default)
        if written:
            assert listed[name].lower() == f"`{written}`".lower(), name


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SPEEDTISCH_GRACE", "10s"),
        ("SPEEDTISCH_STAKES", "0;10"),
        ("SPEEDTISCH_URL", "speedtisch.example"),
        ("SPEEDTISCH_LOG_LEVEL", "loud"),
        ("SPEEDTISCH_DATA", __file__),
        ("DATABASE_URL", "mysql://user:secret@127.0.0.1/x"),
    ],
    ids=["number", "list", "address", "choice", "folder", "database"],
)
def test_a_wrong_setting_is_named_in_one_line(run, name, value):
    refused = run([*SPEEDTISCH, "check"], **{name: value})
    [line] = refused.stderr.splitlines()
    assert (refused.returncode, name in line, "secret@" in line) == (1, True, False)


def test_an_empty_setting_counts_as_not_set(run):
    show = "from speedtisch.settings import *; print(GRACE, LANGUAGE_CODE, TIME_ZONE)"
    empty = dict.fromkeys(("SPEEDTISCH_GRACE", "SPEEDTISCH_LANGUAGE", "SPEEDTISCH_TIME_ZONE"), "")
    assert run([sys.executable, "-c", show], **empty).stdout == "10 en Europe/Berlin\n"


def test_a_value_that_begins_with_a_dollar_is_taken_as_it_is(run):
    show = "from speedtisch.settings import *; print(CLUB_CODE, SECRET_KEY)"
    given = {"SPEEDTISCH_CLUB_CODE": "$kat2027", "SPEEDTISCH_SECRET_KEY": "$HOME"}
    assert run([sys.executable, "-c", show], **given).stdout == "$kat2027 $HOME\n"


def test_hosts_may_have_spaces_between_them(run):
    show = "from speedtisch.settings import *; print(*ALLOWED_HOSTS[3:], sep='|')"
    listed = run([sys.executable, "-c", show], SPEEDTISCH_HOSTS=" a.example, b.example,")
    assert listed.stdout == "a.example|b.example\n"
