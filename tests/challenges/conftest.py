import pytest

from lobby.accounts import blocking
from tests.api.conftest import caller  # noqa: F401


@pytest.fixture
def block(django_capture_on_commit_callbacks):
    def with_all_effects(user, other):
        with django_capture_on_commit_callbacks(execute=True):
            blocking.block(user, other.pk)

    return with_all_effects
