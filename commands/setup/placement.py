"""Put an installed wheel where Hermes looks for plugins, as plain files."""

import hashlib
import logging
import shutil
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]

_LAUNCHER = Path(__file__).with_name("launcher.py")
# Marks the folder as ours, and names the build that the spare copy was made from.
_STAMP = "wheel.txt"
# Only an editable install has more than the first of these.
_NOT_PACKAGE = shutil.ignore_patterns("__pycache__", ".*", "benchmarks", "docs", "tests", "venv")

logger = logging.getLogger("hermes_scope")


def is_foreign(folder: Path) -> bool:
    """Whether the folder holds a plugin that we did not put there, such as a Git clone."""
    return (folder / "__init__.py").exists() and not (folder / _STAMP).exists()


def is_running_from(folder: Path) -> bool:
    return SOURCE.is_relative_to(folder.resolve())


def place(folder: Path) -> bool:
    """Write the launcher, the tab and the spare copy, unless they are current. Say if it did."""
    stamp = folder / _STAMP
    if is_running_from(folder) or (stamp.exists() and stamp.read_bytes() == _build()):
        return False
    from hermes_scope.storage.files import file_lock

    with file_lock(folder / ".lock", 60):
        stamp.write_bytes(b"")  # If this is cut short, the next start does it again.
        shutil.rmtree(folder / "spare", ignore_errors=True)
        shutil.copytree(SOURCE, folder / "spare" / "hermes_scope", ignore=_NOT_PACKAGE)
        shutil.rmtree(folder / "dashboard", ignore_errors=True)
        shutil.copytree(SOURCE / "dashboard", folder / "dashboard", ignore=_NOT_PACKAGE)
        _replace(folder / "plugin.yaml", SOURCE / "plugin.yaml")
        _replace(folder / "cli.py", _LAUNCHER)
        _replace(folder / "__init__.py", _LAUNCHER)
        stamp.write_bytes(_build())
    return True


def refresh(folder: Path) -> None:
    """Keep the spare copy as new as the wheel. The wheel runs whether or not this works."""
    try:
        place(folder)
    except (OSError, ImportError) as error:
        logger.warning("The spare copy in %s could not be renewed: %s", folder, error)


@cache
def _build() -> bytes:
    """Two builds can share a version number, but not their list of file hashes."""
    records = (each.read_text("RECORD") or "" for each in distributions(name="hermes-scope"))
    return hashlib.sha256("".join(records).encode()).hexdigest().encode()


def _replace(target: Path, source: Path) -> None:
    """Another Hermes process may be loading the plugin just now."""
    Path(shutil.copyfile(source, target.with_suffix(".new"))).replace(target)
