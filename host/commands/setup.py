"""`hermes memory setup scope`"""

from pathlib import Path
from typing import Any

from hermes_cli.config import save_config


def post_setup(home: Path, config: dict[str, Any]) -> None:
    config["memory"]["provider"] = "scope"
    save_config(config)
    print("Memory provider: scope. Start a new session to use it.")
