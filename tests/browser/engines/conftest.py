import pytest

from tests.browser.engines.firefox import Firefox
from tests.browser.engines.webkit import WebKit
from tests.support.needs import need

ENGINES = {"Firefox": (Firefox, ["Firefox"]), "WebKit": (WebKit, ["WebKit", "Xvfb"])}


@pytest.fixture(params=ENGINES)
def engine(request, tmp_path):
    kind, programs = ENGINES[request.param]
    need(*programs)
    with kind(tmp_path) as browser:
        yield browser
