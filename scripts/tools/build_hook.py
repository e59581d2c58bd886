"""Gives a wheel its compiled catalogues and the site's templates."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CatalogueHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        runpy.run_path(str(root / "scripts" / "tools" / "compiling.py"), run_name="__main__")
        build_data["artifacts"].append("*.mo")  # git ignores them, and so would the wheel
        if version != "editable":
            for folder in ("templates", "locale"):
                build_data["force_include"][folder] = f"speedtisch/{folder}"
