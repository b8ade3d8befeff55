import json
import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def command():
    """Runs `dg`, and gives what it prints. DG_COMMAND is a JSON list of the words that start it."""
    words = json.loads(os.environ.get("DG_COMMAND", '["dg"]'))
    return lambda *args: subprocess.check_output([*words, *map(str, args)])
