"""A site with the slow game, for tests and the benchmark."""

from pathlib import Path
from typing import Any

from tests.support.player import Player


def variables(folder: Path, seconds: float) -> dict[str, Any]:
    return {
        "DJANGO_SETTINGS_MODULE": "tests.slow.settings",
        "SLOW_FOLDER": folder,
        "SLOW_SECONDS": seconds,
    }


def set_thinking(player: Player) -> str:
    """Opens a table at which the slow computer is to move. Returns its path in the API."""
    table = player.open_table("slow")
    path = f"tables/{table['id']}"
    if table["legal"]:
        player.post(f"{path}/moves", seq=table["seq"], move=table["legal"][0])
    return path


def thoughts(folder: Path) -> list[str]:
    """The position of every thought that has begun."""
    log = folder / "thoughts"
    return log.read_text().split() if log.exists() else []
