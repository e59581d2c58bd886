from tests.daily.conftest import _noon, ada  # noqa: F401
