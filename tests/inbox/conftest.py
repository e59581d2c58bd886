import pytest

from tests.support.push_service import PushService


@pytest.fixture
def service(settings, tmp_path, monkeypatch):
    """A push service that this process may send to."""
    with PushService(tmp_path) as stand_in:
        settings.PUSH_ENABLED, settings.PUSH_HOSTS = True, [stand_in.host]
        settings.PUBLIC_URL = "https://speedtisch.example"
        monkeypatch.setenv("SSL_CERT_FILE", str(stand_in.certificate))
        yield stand_in
