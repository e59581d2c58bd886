from tests.accounts.conftest import _database, ada  # noqa: F401
