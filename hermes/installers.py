"""Hermes' two ways of installing packages. Each function returns its complaint, if it has one.

Hermes 0.19 adds packages to the environment that it runs in. With its package manager, Hermes
builds a new environment from what the enabled plugins declare, and prunes everything else.
"""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path


def is_managed() -> bool:
    """Whether packages come only from Hermes' package manager, and only to its next process."""
    try:
        from tools.lazy_deps import _venv_pip_install  # noqa: F401
    except ImportError:
        return True
    return False


def install_here(requirements: Sequence[str]) -> str:
    """Hermes' installer copes with no pip and with a sealed environment."""
    from tools.lazy_deps import _venv_pip_install

    result = _venv_pip_install(tuple(requirements))
    return "" if result.success else _last_line(result.stderr)


def install_as_plugin(home: Path, name: str, requirements: Sequence[str]) -> str:
    """The manager ignores a plugin's extras, so declare one as a plugin of its own."""
    manifest = {
        "name": name,
        "description": "Optional packages for hermes-scope.",
        "pip_dependencies": list(requirements),
    }
    folder = home / "plugins" / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "plugin.yaml").write_text(json.dumps(manifest, indent=2))  # JSON is YAML too.
        (folder / "__init__.py").write_text("def register(ctx):\n    pass\n")
    except OSError as error:
        return f"{folder} cannot be written: {error.strerror}"
    _enable(home, "scope")  # Otherwise the new environment would lack our own packages.
    return _enable(home, name)


def _enable(home: Path, plugin: str) -> str:
    done = subprocess.run(
        [sys.executable, "-m", "hermes_cli.main", "plugins", "enable", plugin],
        env=os.environ | {"HERMES_HOME": str(home), "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    return _last_line(done.stdout) if done.returncode else ""


def _last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2].strip() or "the installer gave no reason"
