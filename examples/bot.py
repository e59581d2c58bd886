"""A bot that plays one game against the computer, by chance. It needs only Python.

Usage: SPEEDTISCH_TOKEN=... python bot.py http://127.0.0.1:8000 borgo
Make a token under "Settings" on the site.
"""

import json
import os
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

token = os.environ.get("SPEEDTISCH_TOKEN")
if len(sys.argv) != 3 or not sys.argv[1].startswith(("http://", "https://")) or not token:
    sys.exit(__doc__)
site, game = sys.argv[1:]
headers = {"Authorization": f"Bearer {token}"}


def call(path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    try:
        request = Request(f"{site.rstrip('/')}/api/v1/{path}", data, headers)
        with urlopen(request, timeout=30) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        if refusal.headers.get_content_type() != "application/json":
            sys.exit(f"{site} answered with status {refusal.code}. Is it a Speedtisch site?")
        if refusal.code != 429:
            sys.exit(json.load(refusal)["message"])
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot talk to {site}: {error}")
    time.sleep(1)
    return call(path, body)


def choose(table: dict[str, Any]) -> Any:
    """Your idea goes here. `table["view"]` shows the game."""
    return random.choice(table["legal"])


table = call("tables", {"game": game, "mode": "computer", "level": "easy"})
while table["status"] == "running":
    if table["legal"]:
        table = call(f"tables/{table['id']}/moves", {"seq": table["seq"], "move": choose(table)})
    else:
        time.sleep(0.03)
        table = call(f"tables/{table['id']}")
if not table["result"]:
    sys.exit("The game was aborted.")
print(f"Rank {table['result']['ranks'][table['you']]} at {site}/tables/{table['id']}/")
