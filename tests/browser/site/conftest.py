import pytest

from tests.browser.site.wire import Wire


@pytest.fixture
def wire(live):
    with Wire(live) as relay:
        yield relay
