import json

import pytest

from lobby.accounts import tokens
from tests.tables.helpers import person


@pytest.fixture
def caller(client):
    def log_in(token=None):
        headers = {"Authorization": f"Bearer {token or tokens.issue(person(), 'test')}"}

        def call(method, path, body=None, expect=200):
            data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
            answer = client.generic(
                method, f"/api/v1/{path}", data, "application/json", headers=headers
            )
            assert answer.status_code == expect, answer.content
            if expect >= 400:
                assert answer.json().keys() == {"error", "message"}
                return answer.json()["error"]
            return answer.json()

        return call

    return log_in
