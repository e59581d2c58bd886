import pytest

from lobby.inbox import push
from tests.support.push_service import PushService
from tests.tables.helpers import person


@pytest.fixture
def service(settings, tmp_path, monkeypatch):
    """A push service that this process may send to."""
    with PushService(tmp_path) as stand_in:
        settings.PUSH_ENABLED, settings.PUSH_HOSTS = True, [stand_in.host]
        settings.PUBLIC_URL = "https://speedtisch.example"
        monkeypatch.setenv("SSL_CERT_FILE", str(stand_in.certificate))
        push.tls_context.cache_clear()
        yield stand_in


@pytest.fixture
def reader(db, client):
    """An account that `client` is logged in with."""
    user = person(email="ada@example.org", password="olive grove 42")
    client.force_login(user)
    return user
