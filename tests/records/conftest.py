import json
from io import StringIO

import pytest
from django.core.management import call_command


@pytest.fixture
def run(tmp_path):
    """Runs a command on a file of bytes, or of one record. Gives its exit status and answers."""

    def run(command, content, *arguments):
        file, output, status = tmp_path / "records", StringIO(), 0
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        try:
            call_command(command, *arguments, str(file), stdout=output)
        except SystemExit as ending:
            status = ending.code
        return status, [json.loads(line) for line in output.getvalue().splitlines()]

    return run
