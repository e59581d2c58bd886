import re

import pytest

from lobby import assets
from tests.support.player import http
from tests.support.processes import ROOT

NAME = "site/base.css"
CONTENT = (ROOT / "lobby/static" / NAME).read_bytes()


@pytest.fixture
def address(live):
    return live.url + re.search(f'"(/static/\\w+/{NAME})"', http.get(live.url).text)[1]


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_static_file_that_a_page_names_is_kept_for_good(address, encoding):
    answer = http.get(address, headers={"Accept-Encoding": encoding})
    assert answer.content == CONTENT
    assert answer.headers.get("Content-Encoding", "identity") == encoding
    assert answer.headers["Content-Type"] == "text/css; charset=utf-8"
    assert "immutable" in answer.headers["Cache-Control"]
    assert "default-src 'self'" in answer.headers["Content-Security-Policy"]


@pytest.mark.parametrize("version", ["", "0123456789ab/"])
def test_another_version_is_answered_but_not_kept(live, version):
    answer = http.get(f"{live.url}/static/{version}{NAME}")
    assert answer.content == CONTENT
    assert "max-age=0" in answer.headers["Cache-Control"]


@pytest.mark.parametrize("name", ["site/none.css", "site/", "%2e%2e/assets.py"])
def test_only_static_files_are_served(address, name):
    assert http.get(address.replace(NAME, name)).status_code == 404


def test_the_version_follows_every_name_and_content(monkeypatch):
    def version_of(**files):
        monkeypatch.setattr(assets, "_files", lambda: files)
        return assets.version.__wrapped__()

    first = version_of(a=b"1", b=b"2")
    assert version_of(b=b"2", a=b"1") == first
    assert first not in (version_of(a=b"1", b=b"3"), version_of(a=b"1", c=b"2"))
