import pytest

pytest.register_assert_rewrite("speedtisch.contract_suite")

from speedtisch.contract_suite.fixtures import game, variant  # noqa: E402, F401
